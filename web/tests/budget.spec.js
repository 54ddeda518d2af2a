// The page must be less work than running the rules by hand. Taps are counted as the page gets them.

import { ANN, BEN, BOT, CY, expect, has, test } from './support/fixtures.js';

/** The bot's flyer attacks Ann, who has the most life, and its Ox attacks Ben, who is safe. */
const SKIRMISH = [
  has(BOT, 'Sky Scout'),
  has(BOT, 'Stone Ox'),
  has(ANN, [9, 9]),
  has(BEN, [2, 2]),
  { do: 'adjust', seat: ANN, tally: 'life', by: 20 },
];

/** Each person gains a creature, Ben attacks the bot, and it attacks two players, of whom Ben blocks. */
async function mixedRound(table) {
  await table.tap('Add another creature for Ann', '2/1', 'End turn');
  await table.tap('Add a 2/2 for Ben', 'Attack the bot');
  await table.tap(table.sheet.locator('.chip').first(), 'Attack with 1', 'Deal damage', 'End turn');
  await table.tap('Add another creature for Cy', '1/3', 'End turn');
  await table.tap('Continue', 'Boards are right');
  await expect(table.page.locator('.arrow')).toHaveText(['1 attacks Ann', '1 attacks Ben']);
  await table.tap(table.chips('Ben').and(table.page.locator(':not([data-tapped])')).first());
  await table.tap('Block Stone Ox 1/9', 'Deal damage', 'Next turn');
  await expect(table.title).toHaveText('Ann’s turn');
}

test('the first turn is 3 taps away at most, with no typing', async ({ serve }) => {
  const table = await serve();
  await table.tap('Start the game');
  await expect(table.title).toHaveText('Ann’s turn');
  expect(await table.used()).toEqual({ taps: 1, keys: 0 });
});

test('a quiet round takes 5 taps at most, board check included', async ({ scene }) => {
  const table = await scene();
  await table.arrange(has(BOT, 'Hill Brute'), ...[ANN, BEN, CY].map((seat) => has(seat, [9, 9])));
  await table.tap('End turn', 'End turn', 'End turn', 'Continue');
  await expect(table.story).toContainText('Hill Brute stays home');
  await table.tap('Boards are right');
  await expect(table.page.getByRole('heading', { level: 1 })).toHaveText('Round 2');
  await expect(table.title).toHaveText('Ann’s turn');
  expect(await table.used()).toEqual({ taps: 5, keys: 0 });
});

test('with no attacker there is no board check, and turns may be skipped', async ({ scene }) => {
  const table = await scene();
  await table.tap('Skip to the bot', 'Continue');
  await expect(table.page.getByRole('heading', { level: 1 })).toHaveText('Round 2');
  await expect(table.title).toHaveText('Ann’s turn');
});

test('a mixed round takes 20 taps at most, and ten take 200', async ({ scene }) => {
  const table = await scene();
  await table.arrange(...SKIRMISH);
  const rounds = [];
  for (let round = 1; round <= 10; round++) {
    await mixedRound(table);
    rounds.push(await table.used());
  }
  await expect(table.page.getByRole('heading', { level: 1 })).toHaveText('Round 11');
  await expect(table.life('Ann')).toHaveText('50');
  await expect(table.life('Ben')).toHaveText('40');
  expect(rounds).toEqual(Array(10).fill({ taps: 18, keys: 0 }));
});
