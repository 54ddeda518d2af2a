// Whole games, from the setup to the chart.

import { readFileSync } from 'node:fs';
import { expect, PACK, test } from './support/fixtures.js';

async function setUp(serve, attack, play) {
  const table = await serve('--pack', PACK);
  await table.page.getByLabel('Commander', { exact: true }).selectOption('No commander');
  await table.paste('30 Hill Brute\n20 Moody Troll\n10 Sky Scout');
  await table.unfold('Methods');
  await table.tap(attack, play, 'Start the game');
  return table;
}

for (const attack of ['Standard', 'Vendetta']) {
  for (const play of ['Highest', 'Top deck']) {
    test(`the bot beats people who do nothing: ${attack}, ${play}`, async ({ serve }) => {
      const table = await setUp(serve, attack, play);
      await table.playUntil('Bot attacks');
      await expect(table.page.locator('.arrow')).toHaveCount(attack === 'Vendetta' ? 3 : 1);
      await table.playUntil('Bot wins');
      await expect(table.page.locator('.life[data-out]')).toHaveCount(3);
    });

    test(`people beat the bot: ${attack}, ${play}`, async ({ serve }) => {
      const table = await setUp(serve, attack, play);
      await table.playUntil('Bot attacks');
      while (!(await table.hasEnded())) {
        await table.playUntil('Ann’s turn');
        await table.tap('Add another creature for Ann', 'How many: more', 'Trample', '8/8');
        await table.tap('Attack the bot', 'Attack with all', 'Deal damage');
      }
      await expect(table.title).toHaveText('The bot is out');
      expect(Number(await table.life('Bot').textContent())).toBeLessThanOrEqual(0);
    });
  }
}

test('a game by the shipped rules ends with a chart, and a scenario that replays it', async ({
  serve,
  server,
}) => {
  const table = await serve();
  await table.tap('Start the game', 'Ann gains 1 life', 'Add a 3/3 for Ben');
  await table.playUntil(/ wins$|^A draw$|^The bot is out$/);
  await table.tap('Life chart');
  await expect(table.sheet.getByRole('img')).toHaveAccessibleName(/^Life by round\. Ann: 40, 41, /);
  await expect(table.sheet.getByRole('log')).toContainText('Round 2');

  const download = table.page.waitForEvent('download');
  await table.sheet.getByRole('link', { name: 'Save as a scenario' }).click();
  const file = `${server.home}/game.scenario`;
  await (await download).saveAs(file);
  expect(readFileSync(file, 'utf8')).toContain('expect');
  expect(server.run(['test', file])).toContain('1 passed, 0 failed');

  await table.tap('Close', 'New game');
  await expect(table.page.getByRole('button', { name: 'Start the game' })).toBeVisible();
  await expect(table.page.getByText('An unfinished game')).toBeHidden();
});
