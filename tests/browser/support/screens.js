// A tour of every screen, for the accessibility checks and for screenshots.

import { ANN, BEN, BOT, CY, has } from './fixtures.js';

export const SHIPPED_CARDS = [
  'Flailing Ogre',
  'Ribbon Snake',
  'Glittering Lion',
  'Zerapa Minotaur',
  'Vintara Elephant',
  'Warmonger',
  'Flailing Manticore',
  'Fan Favorite',
];

const KEYWORDS = [[], [], ['flying'], [], ['deathtouch'], [], ['reach', 'trample']];

/** Fifteen creatures for each seat, few of them alike. */
export function crowd(botCards) {
  const fifteen = Array.from({ length: 15 }, (_, place) => place);
  const chips = (seat) =>
    fifteen.map((place) =>
      has(seat, [1 + ((place + seat) % 4), 1 + (place % 3)], {
        keywords: KEYWORDS[(place + seat) % KEYWORDS.length],
      }),
    );
  const cards = fifteen.map((place) => has(BOT, botCards[place % botCards.length]));
  const longLife = (seat) => ({ do: 'adjust', seat, tally: 'life', by: 100 });
  return [...[ANN, BEN, CY].flatMap((seat) => [longLife(seat), ...chips(seat)]), ...cards];
}

/**
 * Calls `visit` with the name of each screen while it shows. The table must be at its setup,
 * with the tests' pack loaded.
 * `botCards` must hold an attacker, and a card with an ability that anyone may activate.
 */
export async function tour(table, { attack, botCards }, visit) {
  const { page } = table;
  const sheet = async (name, ...openers) => {
    await table.tap(...openers);
    await visit(name);
    await table.tap('Close');
  };

  await visit('setup');
  await page.getByText('Optional rules').click();
  await page.locator('.option').last().scrollIntoViewIfNeeded();
  await visit('options');
  await table.tap(attack, 'Start the game');
  await visit('empty');
  await sheet('add', 'Add another creature for Ann');
  await sheet('seat', table.counter('Ann').locator('.life-total'));
  await sheet('menu', 'Menu');

  await table.arrange(has(BOT, 'Curious Sphinx'));
  await table.tap(page.locator('.offer').first(), 'Ann pays');
  await visit('stack');
  await table.tap('Resolve');
  await visit('instruction');
  await table.tap('Done', 'Yes');
  await visit('number');
  await table.tap('Answer 2', 'Morning');
  await visit('target');
  await table.tap('Cy', 'Sweeper', 'Destroy all');
  await sheet('refusal', 'Sweeper', 'Destroy all');

  await table.arrange(...crowd(botCards));
  await visit('crowded');
  await sheet('chip', table.chips('Ann').first());
  await sheet('activate', page.locator('.offer').first());
  await sheet('sweeper', 'Sweeper');
  await sheet('demand', 'Mill, discard…');
  await table.tap('Attack the bot', table.sheet.locator('.chip').nth(1));
  await table.tap(table.sheet.locator('.chip').nth(3));
  await visit('attack');
  await table.tap('Attack with 2');
  await visit('blocks');
  await sheet('card', page.locator('.fighter .face').first());

  await table.playUntil('Board check');
  await visit('board-check');
  await table.playUntil('Bot attacks');
  await visit('attacks');
  await sheet('block', page.locator('.fighter .response').first());
  await table.playUntil('Damage is dealt');
  await visit('damage');
  await sheet('zones', page.locator('.counts'));

  await table.arrange({ do: 'concede', seat: BOT });
  await visit('ended');
  await table.tap('Life chart');
  await page.locator('.chart').waitFor();
  await sheet('record');
  await table.tap('Undo', 'Menu', 'New game');
  await visit('unfinished');
}
