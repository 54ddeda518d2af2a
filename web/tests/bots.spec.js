// Several bots at one table, and what the table may ask of a bot or tell it.

import { ANN, BOT, expect, has, PACK, test } from './support/fixtures.js';

const asking = (table) => [table.life('Bot'), 'Vote, pay, choose…'];

test('a second bot has its own name, deck and rules, and keeps them for a rematch', async ({
  serve,
  server,
  page,
}) => {
  const table = await serve('--players', 'Ann');
  await table.tap('Add a bot');
  await page.getByLabel('Bot 2', { exact: true }).fill('Morgan');
  await page.getByLabel('Deck', { exact: true }).selectOption('omnath');
  await table.tap(page.getByRole('button', { name: /^Play its/ }), 'Start the game');
  const { seats } = (await server.view()).game;
  expect(seats.map(({ name, bot, command }) => [name, bot, command[0]?.name])).toEqual([
    ['Ann', false, undefined],
    ['Bot', true, 'Child of Alara'],
    ['Morgan', true, 'Omnath, Locus of Rage'],
  ]);

  await expect(table.lane('Morgan')).toBeVisible();
  await table.playUntil(/^Morgan/);
  await expect(table.lane('Bot')).toBeVisible();
  await expect(table.shelf.getByRole('button', { name: /^Lands/ })).toBeVisible();

  await server.kill();
  await server.start();
  await table.arrange({ do: 'resume' }, { do: 'leave' });
  await expect(page.getByLabel('Bot 2', { exact: true })).toHaveValue('Morgan');
  await table.tap('Morgan');
  await expect(page.getByLabel('Deck', { exact: true })).toHaveValue('omnath');
});

test('a new bot plays as hard as the last, until it is told otherwise', async ({ serve, page }) => {
  const table = await serve('--players', 'Ann');
  const hardness = (name) => page.getByRole('group', { name: `How hard ${name} plays` });
  await table.tap('Easy', 'Add a bot', 'Add a bot');
  await table.tap(hardness('Bot2').getByRole('button', { name: 'Hard' }), 'Start the game');
  await expect(page.locator('.life-total')).toHaveText(['40', '30', '40', '30']);
});

test('a refusal shows the bot whose deck is at fault', async ({ serve, page }) => {
  const table = await serve();
  await table.tap('Add a bot');
  await page.getByLabel('Deck', { exact: true }).selectOption('');
  await page.getByLabel('Decklist').fill('1 No Such Card');
  await table.tap('Bot', 'Start the game');
  await expect(page.getByRole('alert')).toContainText('nothing to play');
  await expect(page.getByRole('button', { name: 'Bot2', pressed: true })).toBeVisible();
  await expect(page.getByLabel('Decklist')).toHaveValue('1 No Such Card');
});

test('a person picks which bot to attack, and makes the other one mill', async ({
  serve,
  server,
}) => {
  const table = await serve('--pack', PACK);
  const bot = (name) => ({ name, commander: 'none', deck: { pasted: '40 Distant Giant' } });
  const choices = { attack: 'standard' };
  await table.arrange({ do: 'start', players: ['Ann'], choices, bots: ['Kit', 'Lee'].map(bot) });
  await table.arrange(has(ANN, [3, 3]));
  const before = (await server.view()).game.seats[2];
  await table.tap(table.life('Lee'), 'Mill, discard…', 'Exile the top 1');
  await table.tap('Attack a bot', 'Lee', 'Attack with all', 'Deal damage');
  const [, kit, lee] = (await server.view()).game.seats;
  expect([kit.life, lee.life, lee.library]).toEqual([40, 37, before.library - 1]);
});

test('the table overrules the bot’s attack', async ({ scene }) => {
  const table = await scene();
  await table.arrange(has(BOT, 'Hill Brute'));
  await table.playUntil('Bot attacks');
  await table.tap('Change its attack', 'Cy', 'Attack with all');
  await expect(table.lane('Cy').locator('.arrow')).toHaveText('1 attacks Cy');
  await table.tap('Undo', 'Change its attack', 'Keep all at home');
  await expect(table.page.locator('.arrow')).toHaveCount(0);
});

test('a person attacks a planeswalker', async ({ scene, server }) => {
  const table = await scene();
  const walker = { do: 'add', seat: BOT, name: 'Sage', kind: 'planeswalker' };
  await table.arrange(walker, has(ANN, [3, 3]));
  await table.tap('Attack the bot', 'Sage', 'Attack with all', 'Deal damage');
  await expect(table.story).toContainText('deals 3 to Sage');
  expect((await server.view()).game.seats[BOT].life).toBe(40);
});

test('the bot votes, pays, weighs an offer and shows its hand', async ({ scene, server }) => {
  const table = await scene();
  const bot = async () => (await server.view()).game.seats[BOT];
  await table.arrange({ do: 'adjust', seat: 1, tally: 'life', by: 5 }, { do: 'mana', by: 1 });
  await table.tap(...asking(table));
  await table.sheet.getByLabel('The options').fill('Ann, Ben or Cy');
  await table.tap('It votes');
  await expect(table.story).toContainText('It votes for Ben');

  await table.tap(...asking(table), 'It may pay 1');
  expect((await bot()).mana).toBe(0);

  await table.tap(...asking(table));
  await table.sheet.getByLabel('What it may or must do').fill('gain 3 life');
  await table.tap('It may');
  expect((await bot()).life).toBe(43);

  await table.tap('Mill, discard…', 'Reveal its hand');
  await expect(table.story).toContainText('reveals its hand: Distant Giant');
});

test('a rule with no name binds the bot', async ({ scene }) => {
  const table = await scene();
  await table.arrange(has(BOT, 'Hill Brute'));
  await table.tap('Add another creature for Ann');
  await table.sheet
    .getByLabel('Rules text')
    .fill('Creatures your opponents control have defender.');
  await table.tap('Enchantment');
  await expect(table.card('Hill Brute')).toContainText(/defender/i);
});
