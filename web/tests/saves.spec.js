// No game is lost to the page.

import { writeFileSync } from 'node:fs';
import { PHONE } from './support/browser.js';
import { ANN, BOT, expect, PACK, test } from './support/fixtures.js';

test.use({ viewport: PHONE, hasTouch: true });

test('every unfinished game can be reached after a restart', async ({ serve, server, page }) => {
  const table = await serve();
  const hurt = (by) => ({ do: 'adjust', seat: ANN, tally: 'life', by });
  const games = [[hurt(-1)], [hurt(-2), { do: 'concede', seat: BOT }], []];
  const start = { do: 'start', players: ['Ann', 'Ben', 'Cy'] };
  await table.arrange(...games.flatMap((moves) => [start, ...moves, { do: 'leave' }]));
  await server.kill();
  writeFileSync(`${server.home}/saves/game-9.fourthseat`, 'not a save');
  await server.start();
  await page.reload();
  await expect(page.locator('.problem')).toContainText('game-9.fourthseat');

  for (const life of [40, 39, 38]) {
    await page.getByText(/older games?$/).click();
    await table.tap(page.locator('.saved', { hasText: `Ann ${life}` }).getByRole('button'));
    await expect(table.life('Ann')).toHaveText(`${life}`);
    if (life === 38) break;
    await table.tap('Menu', 'Other games');
  }
  await table.tap('End turn');
  await expect(table.title).toHaveText('The bot is out');
  await expect(table.prompt).toContainText('Ben’s turn');
});

test('a setup outlasts a reload, and a rematch keeps it', async ({ serve, server, page }) => {
  const table = await serve('--pack', PACK);
  const list = '12 Stone Ox\n3 Forest';
  await page.getByRole('textbox', { name: 'Player 1' }).fill('Tom Hand');
  await page.getByLabel('Commander', { exact: true }).selectOption('No commander');
  await page.getByLabel('Deck', { exact: true }).selectOption('Paste a decklist…');
  await page.getByLabel('Decklist').fill(list);
  await table.unfold('Methods');
  await table.tap('Roll');
  const isKept = async (decklist) => {
    await expect(page.getByRole('textbox', { name: 'Player 1' })).toHaveValue('Tom Hand');
    await expect(page.getByLabel('Commander', { exact: true })).toHaveValue('none');
    await expect(page.getByLabel('Decklist')).toHaveValue(decklist);
    await expect(page.locator('summary', { hasText: 'Methods' })).toContainText('Play: roll');
  };
  await page.reload();
  await isKept(list);
  await table.tap('Start the game', 'Menu', 'New game');
  await isKept(list);

  await server.kill();
  await server.start('--pack', PACK);
  await page.reload();
  await table.tap('Go on with it', 'Menu', 'New game');
  await isKept(/12 Stone Ox/);
  await table.tap('Start the game');
  await expect(table.title).toHaveText('Tom Hand’s turn');
  await expect(page.locator('.notice')).toContainText('The unfinished game is still saved');
  await table.tap('Dismiss');
  await expect(page.locator('.notice')).toBeHidden();
});
