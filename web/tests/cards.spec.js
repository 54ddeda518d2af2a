// The bot's cards, and what people do to them.

import { ANN, BOT, expect, has, test } from './support/fixtures.js';

const face = (table, label) => table.card(label).locator('.face');

test('an ability is activated, countered and resolved', async ({ scene }) => {
  const table = await scene({ flags: ['--set=counter_abilities=true'] });
  await table.arrange(has(BOT, 'Moody Troll'));
  await table.tap('Swell: Moody Troll', 'Times: more', 'Times: more', 'Ben pays');
  await expect(table.prompt).toContainText('Ben: Moody Troll, swell ×3');
  await table.tap('Cy counters', 'Resolve');
  await expect(table.card('Moody Troll').locator('.pt')).toHaveText('4/6');
});

test('a spell is countered after the table has seen it', async ({ scene }) => {
  const table = await scene({ deck: '40 Sky Scout', attack: 'vendetta' });
  await table.playUntil('Bot casts');
  await expect(table.page.locator('.fighter')).toHaveCount(3);
  await table.tap('Counter Sky Scout');
  await expect(table.page.locator('.fighter')).toHaveCount(0);
  await expect(table.page.locator('.counts')).toContainText('1 Graveyard');
  await expect(table.story).toContainText('Sky Scout is countered');
});

test('a card’s menu does what people’s spells did', async ({ scene, server }) => {
  const table = await scene();
  await table.arrange(has(BOT, 'Stone Ox'));
  const [ox, card] = [face(table, 'Stone Ox'), table.card('Stone Ox')];
  await table.tap(ox, '+1/+1 counters: more', 'Power: more', 'Flying', 'Tap');
  await table.tap(ox, '7 damage', ox, 'Ben goads it');
  for (const shown of ['3/10', '1 × +1/+1', 'Flying', 'Tapped', '7 damage', 'Goaded by Ben']) {
    await expect(card).toContainText(shown);
  }

  await table.tap(ox, 'Cy steals it');
  await expect(table.chips('Cy')).toContainText('Stone Ox');
  await table.tap('Undo');
  const botAfter = async (deed) => {
    await table.tap(ox, deed);
    await expect(card).toBeHidden();
    const bot = (await server.view()).game.seats[BOT];
    await table.tap('Undo');
    return bot;
  };
  expect((await botAfter('Destroy')).graveyard).toMatchObject([{ name: 'Stone Ox' }]);
  expect((await botAfter('Exile')).exile).toMatchObject([{ name: 'Stone Ox' }]);
  expect((await botAfter('Bounce')).hand).toBe(3);
});

test('an original leads to its copies, which fall one at a time', async ({ scene }) => {
  const table = await scene({ attack: 'vendetta' });
  await table.arrange(has(BOT, 'Stone Ox'));
  await table.tap(face(table, 'Stone Ox'), 'Stone Ox vs Ben', 'Destroy');
  await expect(table.lane('Ben').getByRole('article')).toHaveCount(0);
  await expect(table.page.locator('.fighter')).toHaveCount(2);
});

test('a sweeper hits whom it is told to', async ({ scene }) => {
  const table = await scene({ attack: 'vendetta' });
  await table.arrange(has(BOT, 'Stone Ox'), has(BOT, 'Sky Scout'), has(ANN, [1, 1]));
  await table.tap('Sweeper', 'Ann', '2 damage to each');
  await expect(table.shelf.getByRole('article')).toHaveAccessibleName('Stone Ox');
  await expect(table.chips('Ann')).toHaveCount(1);
  await table.tap('Sweeper', 'Destroy all');
  await expect(table.page.locator('.card, .chip')).toHaveCount(0);
});

test('the bot mills, discards and sacrifices, and its zones can be corrected', async ({
  scene,
}) => {
  const table = await scene();
  await table.arrange(has(BOT, 'Stone Ox'));
  const counts = table.page.locator('.counts');
  await table.tap('Mill, discard…', 'How many: 5 more', 'Mill 6');
  await table.tap('Mill, discard…', 'Discard 1', 'Mill, discard…', 'Sacrifice 1');
  await expect(counts).toHaveText('0 Mana 1 Hand 35 Library 5 Graveyard');

  await table.tap(counts, 'Mana: more', table.sheet.getByRole('button', { name: 'Stone Ox' }));
  await table.tap('Battlefield', counts, 'Give it a card or a token', '3/3');
  await expect(counts).toHaveText('1 Mana 1 Hand 35 Library 4 Graveyard');
  await expect(table.shelf.locator('.pt')).toHaveText(['3/3', '1/9']);
});

test('a change shows that it ends with the turn, until it is kept', async ({ scene }) => {
  const table = await scene();
  await table.arrange(has(BOT, 'Stone Ox'));
  const card = table.card('Stone Ox');
  await table.tap(face(table, 'Stone Ox'), 'Power: more');
  await table.sheet.getByLabel('Another keyword').selectOption('Can’t attack');
  await expect(card).toContainText('+1/+0, Can’t attack this turn');
  await table.tap('Can’t attack for good', 'Close');
  await expect(card.locator('.marks')).toHaveText('+1/+0 this turn');
  await table.tap('End turn');
  await expect(card).toContainText('Can’t attack');
  await expect(card.locator('.pt')).toHaveText('1/9');
});

test('a demand that finds nothing says so beside its button', async ({ scene }) => {
  const table = await scene();
  await table.tap('Mill, discard…', 'Sacrifice 1');
  await expect(table.sheet.getByRole('alert')).toHaveText('Bot has no creature to sacrifice.');
});

test('the bot’s lands are one tile, which leads to each', async ({ scene }) => {
  const table = await scene();
  await table.arrange(has(BOT, 'Forest', { count: 3 }), has(BOT, 'Island'));
  const land = (name) => table.sheet.getByRole('button', { name });
  await table.tap('Lands: 4 of 4 untapped', land('Forest ×3'), 'Tap');
  await table.tap('Lands: 3 of 4 untapped', land('Island'), 'Destroy');
  await expect(table.shelf.locator('.land')).toHaveText(['Forest●●○']);
  await expect(table.shelf.getByRole('article')).toHaveCount(0);
});
