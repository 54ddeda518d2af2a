// A tour of every screen, for the accessibility checks and for screenshots.

import { ANN, BEN, BOT, CY, has } from './fixtures.js';
import { fillBoard, landsGame, sturdyPeople } from './full-board.js';
import { PEOPLE } from './table.js';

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

/** Gives a function that opens a sheet by these taps, visits it under a name, and closes it. */
function sheetVisitor(table, visit) {
  return async (name, ...openers) => {
    await table.tap(...openers);
    await visit(name);
    await table.tap('Close');
  };
}

/**
 * Calls `visit` with the name of each screen while it shows. The table must be at its setup,
 * with the tests' pack loaded.
 * `botCards` must hold an attacker, and a card with an ability that anyone may activate.
 */
export async function tour(table, { attack, botCards }, visit) {
  const { page } = table;
  const sheet = sheetVisitor(table, visit);

  await visit('setup');
  await table.arrange({ do: 'start', players: PEOPLE, choices: { attack } });
  await visit('empty');
  await sheet('add', 'Add another creature for Ann');
  await sheet('seat', table.counter('Ann').locator('.life-total'));
  await sheet('report', table.life('Ann'), 'Cast, fog, extra turn…');
  await sheet('consult', table.life('Bot'), 'Vote, pay, choose…');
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
  await sheet('block', page.getByRole('button', { name: /^Block / }).first());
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

/**
 * The same for a real deck, with one bot or with `bots`. The table must be at its setup, with the
 * invented database installed.
 */
export async function tourRealDeck(table, { attack, bots }, visit) {
  const { page } = table;
  const sheet = sheetVisitor(table, visit);
  const { game } = await table.arrange(landsGame({ attack, bots }));
  const few = ['Ashen Fell', 'Misty Ford', 'Kettle Witch', 'Sela, Tide Reader'];
  await table.arrange(...sturdyPeople(game), ...few.map((name) => has(game.bot, name)));
  await table.card('Kettle Witch').locator('img').waitFor();
  await visit('pictures');
  await sheet('pictured-card', table.card('Kettle Witch').locator('.face'));
  const more = ['Hearth Drake', 'Ivy Warden', 'Umber Prism', 'Yarrow Rite'];
  await table.arrange(...more.map((name) => has(game.bot, name)), has(ANN, 'Vesper Bell'));
  await visit('tiles');

  await table.arrange({ do: 'sweep', seats: [game.bot], deed: 'destroy' });
  for (const { id } of game.seats.filter((seat) => seat.bot)) await fillBoard(table, id);
  await visit('full');
  await sheet('lands', table.shelf.getByRole('button', { name: /^Lands/ }));
  await sheet('graveyard', page.locator('.counts'));
  await table.playUntil(/casts$/);
  await visit('news');
  await table.playUntil(/attacks$/);
  await visit('full-attack');
  await sheet('pictured-block', page.getByRole('button', { name: /^Block / }).first());
  await table.playUntil('Damage is dealt');
  await table.tap(table.story.locator('summary[data-fresh]').first());
  await visit('full-damage');
}
