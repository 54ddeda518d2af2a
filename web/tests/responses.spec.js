// The bot responds to what is tapped in anyway, and people report their spells.

import { BOT, expect, has, test } from './support/fixtures.js';

const sheetOf = (table, name) => [table.life(name), 'Cast, fog, extra turn…'];

test('a large creature is countered, and a small one costs no tap', async ({ scene }) => {
  const table = await scene({ deck: '40 Firm No' });
  await table.arrange({ do: 'mana', by: 1 }, has(0, [2, 2]));
  await expect(table.chips('Ann')).toHaveCount(1);
  await table.arrange(has(0, [6, 6]));
  await table.tap('Yes');
  await expect(table.story).toContainText('is countered');
  await expect(table.chips('Ann')).toHaveCount(1);
  await table.tap('Counter Firm No');
  await expect(table.chips('Ann')).toHaveCount(2);
});

test('a deed is countered only if it was a spell', async ({ scene }) => {
  const table = await scene({ deck: '40 Firm No' });
  await table.arrange({ do: 'mana', by: 1 }, has(BOT, 'Hill Brute'));
  const brute = table.card('Hill Brute');
  await table.tap(brute.locator('.face'), 'Destroy', 'Yes');
  await expect(table.story).toContainText("Ann's spell is countered");
  await expect(brute).toBeVisible();
  await table.tap('Undo', 'No');
  await expect(brute).toBeHidden();
});

test('a spell by name, and a loss of life for all', async ({ scene, server }) => {
  const table = await scene();
  await table.tap(...sheetOf(table, 'Ann'));
  await table.sheet.getByLabel('Name of a spell').fill('Sting');
  await table.tap('Cast it', 'Ben');
  await table.tap(...sheetOf(table, 'Ann'), 'Each opponent loses 1');
  const { seats } = (await server.view()).game;
  expect(seats.map((seat) => seat.life)).toEqual([40, 35, 39, 39]);
});
