// The first screen.

import { writeFileSync } from 'node:fs';
import { BOT, expect, PACK, test } from './support/fixtures.js';

const pressed = (page, name) =>
  page.getByRole('group', { name }).getByRole('button', { pressed: true });

test('it is preset from the rules file and the flags', async ({ serve, server, page }) => {
  writeFileSync(`${server.home}/rules.toml`, 'commander = "none"\nplay = "roll"\n');
  await serve('--set=life=25', '--players=Dee,Eli');
  await expect(pressed(page, 'Play')).toHaveText('Roll');
  await expect(page.getByLabel('Commander', { exact: true })).toHaveValue('none');
  await expect(page.locator('summary')).toContainText('Life: 25');
  const names = await page.getByRole('textbox').evaluateAll((all) => all.map((it) => it.value));
  expect(names).toEqual(['Dee', 'Eli', 'Bot']);
});

test('what is chosen is what is played', async ({ serve, page }) => {
  const table = await serve();
  await table.tap('Remove player 2', 'Add a player', 'Add a player');
  await page.getByLabel('Who begins').selectOption('Cy begins');
  await page.getByText('Optional rules').click();
  await table.tap('Life: 5 more', 'Start the game');
  await expect(table.title).toHaveText('Cy’s turn');
  await expect(page.locator('.life-name')).toHaveText(['Ann', 'Cy', 'Player3', 'Player4', 'Bot']);
  await expect(table.life('Bot')).toHaveText('45');
});

test('a pack’s choices appear by themselves', async ({ serve, page }) => {
  const table = await serve('--pack', PACK);
  await table.tap('First come');
  await expect(page.getByText('Pays with whatever comes first.')).toBeVisible();
  await page.getByText('Optional rules').click();
  await expect(page.getByText('Whether the bot says please.')).toBeVisible();
  await table.tap(page.getByRole('group', { name: 'Manners' }).getByRole('button', { name: 'On' }));
  await expect(page.locator('summary')).toContainText('Manners: on');
  await table.tap('Start the game');
  await expect(table.title).toHaveText('Ann’s turn');
});

test('bad input gets a sentence beside its control, and is kept', async ({
  serve,
  server,
  page,
}) => {
  const table = await serve('--pack', PACK);
  const fault = (field) => page.locator(`[data-field=${field}]`).getByRole('alert');
  await page.getByRole('textbox', { name: 'Player 2' }).fill('ann');
  await table.tap('Start the game');
  await expect(fault('players')).toContainText('Two players are named ann');
  await page.getByRole('textbox', { name: 'Player 2' }).fill('Bo');

  await page.getByLabel('Commander', { exact: true }).selectOption('Another card…');
  await page.getByLabel('Commander’s name').fill('Stone Ox');
  await table.tap('Start the game');
  await expect(fault('commander')).toContainText('not a legendary creature');
  await page.getByLabel('Commander', { exact: true }).selectOption('No commander');

  await page.getByLabel('Deck', { exact: true }).selectOption('Paste a decklist…');
  await page.getByLabel('Decklist').fill('4 Stone Oxx');
  await table.tap('Start the game');
  await expect(fault('deck')).toContainText('"Stone Ox"?');
  await expect(page.getByLabel('Decklist')).toHaveValue('4 Stone Oxx');

  await page.getByLabel('Decklist').fill('12 Stone Ox\n3 Forest');
  await table.tap('Start the game');
  await expect(page.getByText('Bot leaves out 3 lands')).toBeVisible();
  const bot = (await server.view()).game.seats[BOT];
  expect(bot.hand + bot.library).toBe(12);
});

test('a game that is left for a new one is still on offer', async ({ scene }) => {
  const table = await scene();
  await table.tap('Ann loses 1 life', 'Menu', 'New game', 'Go on with it');
  await expect(table.life('Ann')).toHaveText('39');
});

test('removing a player keeps who begins, and a new one gets a free name', async ({
  serve,
  page,
}) => {
  const table = await serve();
  await page.getByLabel('Who begins').selectOption('Cy begins');
  await table.tap('Add a player', 'Remove player 1', 'Add a player', 'Start the game');
  await expect(page.locator('.life-name')).toHaveText(['Ben', 'Cy', 'Player4', 'Player5', 'Bot']);
  await expect(table.title).toHaveText('Cy’s turn');
});

test('the commander that is shown is the one that starts', async ({ serve, server, page }) => {
  const table = await serve();
  const commander = page.getByLabel('Commander', { exact: true });
  await page.getByLabel('Deck', { exact: true }).selectOption('O-Kagachi');
  await expect(commander).toHaveValue('O-Kagachi, Vengeful Kami');
  await commander.selectOption('Child of Alara');
  await table.tap('Start the game');
  expect((await server.view()).game.seats[BOT].command).toMatchObject([{ name: 'Child of Alara' }]);
});

test('a person may be called anything but the bot’s name', async ({ serve, page }) => {
  const table = await serve();
  for (const [place, name] of ['Y', 'Dice', 'Bot'].entries()) {
    await page.getByRole('textbox', { name: `Player ${place + 1}` }).fill(name);
  }
  await table.tap('Start the game');
  await expect(page.getByRole('alert')).toContainText('is what the bot is called');
  await table.tap('Remove player 3', 'Start the game');
  await expect(page.locator('.life-name')).toHaveText(['Y', 'Dice', 'Bot']);
});

test('a pasted list is played with its lands', async ({ serve, page }) => {
  const table = await serve();
  await page.getByLabel('Deck', { exact: true }).selectOption('Paste a decklist…');
  await page.getByLabel('Decklist').fill('30 Flailing Ogre\n30 Mountain');
  await expect(pressed(page, 'By hand')).toHaveText('Play');
  await table.tap(page.getByRole('group', { name: 'Mana' }).getByRole('button', { name: 'Lands' }));
  await table.tap('Start the game');
  await table.playUntil(/^Bot/);
  await expect(page.getByRole('button', { name: /^Lands: . of 1 untapped$/ })).toBeVisible();
  await expect(table.story).toContainText('Bot plays Mountain');
});
