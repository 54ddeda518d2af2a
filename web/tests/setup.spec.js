// The first screen.

import { writeFileSync } from 'node:fs';
import { BOT, expect, PACK, test } from './support/fixtures.js';
import { installPacks } from './support/setups.js';

const pressed = (page, name) =>
  page.getByRole('group', { name }).getByRole('button', { pressed: true });

const inForce = (page) => page.locator('summary', { hasText: 'Methods' });

test('it is preset from the rules file and the flags', async ({ serve, server, page }) => {
  writeFileSync(`${server.home}/rules.toml`, 'commander = "none"\nplay = "roll"\n');
  const table = await serve('--set=life=25', '--players=Dee,Eli');
  await table.unfold('Methods');
  await expect(pressed(page, 'Play')).toHaveText('Roll');
  await expect(page.getByLabel('Commander', { exact: true })).toHaveValue('none');
  await expect(inForce(page)).toContainText('Life: 25');
  const names = await page.getByRole('textbox').evaluateAll((all) => all.map((it) => it.value));
  expect(names).toEqual(['Dee', 'Eli', 'Bot']);
});

test('what is chosen is what is played', async ({ serve, page }) => {
  const table = await serve();
  await table.tap('Remove player 2', 'Add a player', 'Add a player');
  await page.getByLabel('Who begins').selectOption('Cy begins');
  await table.unfold('Methods');
  await table.tap('Life: 5 more', 'Start the game');
  await expect(table.title).toHaveText('Cy’s turn');
  await expect(page.locator('.life-name')).toHaveText(['Ann', 'Cy', 'Player3', 'Player4', 'Bot']);
  await expect(table.life('Bot')).toHaveText('45');
});

test('a pack’s choices appear by themselves', async ({ serve, page }) => {
  const table = await serve('--pack', PACK);
  await table.unfold('Methods');
  await table.tap('First come');
  await expect(page.getByText('Pays with whatever comes first.')).toBeVisible();
  await expect(page.getByText('Whether the bot says please.')).toBeVisible();
  await table.tap(page.getByRole('group', { name: 'Manners' }).getByRole('button', { name: 'On' }));
  await expect(inForce(page)).toContainText('Manners: on');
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
  await expect(fault('deck')).toContainText('nothing to play');
  await expect(page.getByRole('button', { name: 'Use Stone Ox' })).toBeVisible();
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
  await table.paste('30 Flailing Ogre\n30 Mountain');
  await expect(page.getByRole('button', { name: 'Leave out' })).toBeHidden();
  await table.tap('Play its 30 lands', 'Start the game');
  await table.playUntil(/^Bot/);
  await expect(page.getByRole('button', { name: /^Lands: . of 1 untapped$/ })).toBeVisible();
  await expect(table.story).toContainText('Bot plays Mountain');
});

test('the first screen shows three questions, and folds the rules away', async ({
  serve,
  page,
}) => {
  await serve();
  await expect(page.locator('section h2')).toHaveText([
    'Who is playing?',
    'How hard?',
    'Which deck?',
  ]);
  await expect(pressed(page, 'How hard')).toHaveText('House rules');
  await expect(page.getByRole('group', { name: 'Autotapper' })).toBeHidden();
  await expect(page.getByRole('heading', { name: 'Packs' })).toBeHidden();
});

test('a difficulty fills in the rules, and another undoes it', async ({ serve, server, page }) => {
  const own = '[difficulties.brutal]\nhelp = "Good luck."\nlife = 99';
  writeFileSync(`${server.home}/rules.toml`, `attack = "vendetta"\ndifficulty = "hard"\n${own}`);
  const table = await serve();
  await expect(pressed(page, 'How hard')).toHaveText('Hard');
  await expect(inForce(page)).toContainText('Head start: 2');
  await table.tap('House rules');
  await expect(inForce(page).locator('.help')).toHaveText('Attack: vendetta');

  await table.unfold('Methods');
  await table.tap('Roll');
  await expect(pressed(page, 'How hard')).toHaveCount(0);
  await table.tap('Brutal');
  await expect(page.getByText('Good luck.')).toBeVisible();
  await table.tap('Start the game');
  await expect(table.life('Bot')).toHaveText('99');
});

test('rules that do not go together are refused in sight', async ({ serve, page }) => {
  const table = await serve('--set=play=top-deck');
  await page.getByLabel('Deck', { exact: true }).selectOption('Omnath');
  await table.tap(page.getByRole('button', { name: /^Play its/ }), 'Start the game');
  await expect(page.getByRole('alert')).toContainText('does not go with play = top-deck');
  await expect(page.getByRole('alert')).toBeInViewport();
});

test('next week, one tap brings back the last table', async ({ serve, server, page }) => {
  installPacks(server);
  const table = await serve();
  await expect(page.getByText('As last time')).toBeHidden();
  await page.getByRole('textbox', { name: 'Player 1' }).fill('Dee');
  await table.unfold('Packs');
  await table.tap('herons', 'Hard');
  await page.getByLabel('Deck', { exact: true }).selectOption('Waders');
  await table.tap('Start the game');

  await server.kill();
  await server.start();
  await table.open();
  await table.tap('As last time: Dee, Ben, Cy');
  await expect(page.getByText('As last time')).toBeHidden();
  await expect(pressed(page, 'How hard')).toHaveText('Hard');
  await table.tap('Start the game');
  await expect(table.title).toHaveText('Dee’s turn');
  expect((await server.view()).game.seats[BOT].command).toMatchObject([{ name: 'Old Longshanks' }]);
});

test('an installed pack says what it adds, and adds it while it is on', async ({
  serve,
  server,
  page,
}) => {
  installPacks(server);
  const table = await serve();
  const pack = (name) => page.locator('.tick', { has: page.getByRole('button', { name }) });
  const deck = page.getByLabel('Deck', { exact: true });
  await table.unfold('Packs');
  await expect(pack('herons').locator('p')).toHaveText([
    'Birds of the <b>marsh</b>.',
    'Adds 2 cards: Grey Heron; Old Longshanks',
    'Adds 1 deck: waders',
    'Adds 1 option: wading',
    'Version 1.2.0',
  ]);
  await expect(pack('storks')).toContainText('Replaces 1 card: Grey Heron');
  await expect(pack('torn')).toContainText('oops.lua:1');
  await expect(pack('torn').getByRole('button')).toBeDisabled();

  await table.tap('storks');
  await expect(pack('herons').getByRole('button', { pressed: true })).toBeDisabled();
  await deck.selectOption('Waders');
  await table.unfold('Methods');
  await table.tap(page.getByRole('group', { name: 'Wading' }).getByRole('button', { name: 'On' }));
  await table.tap('Start the game', 'Menu', 'New game');
  await expect(deck).toHaveValue('waders');

  await table.unfold('Packs');
  await table.tap('storks', 'herons', 'Start the game');
  expect((await server.view()).game.seats[BOT].command).toMatchObject([{ name: 'Child of Alara' }]);
});
