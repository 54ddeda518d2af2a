// A bot's cards in a lane, each with its part in the fight.

import { blockerWords, cardOf } from '../game.js';
import { tile } from '../parts/tile.js';

/** More than this stand two abreast. */
const FILE = 4;

/**
 * @param {Game} game
 * @param {Card[]} cards
 */
export function fighters(game, cards) {
  const room = areAbreast(cards) ? 'narrow' : 'plain';
  return cards.map((card) => tile(card, { room, fight: fightWords(game, card) }));
}

/** @param {Card[]} cards */
export function areAbreast(cards) {
  return cards.length > FILE;
}

/**
 * How many rows they take. One with a button for an ability has a row to itself.
 * @param {Card[]} cards
 */
export function fighterRows(cards) {
  const wide = cards.filter((card) => card.offers.length > 0).length;
  return areAbreast(cards) ? Math.ceil((cards.length + wide) / 2) : cards.length;
}

/**
 * @param {Game} game
 * @param {Card} card
 */
function fightWords(game, card) {
  if (card.blocked) return [`Blocked by ${blockerWords(game, card)}`];
  if (card.stance === 'holds') return ['Stays home'];
  if (card.stance === 'will-hold') return ['Will stay home'];
  return card.blocking === undefined ? [] : [`Blocks ${cardOf(game, card.blocking)?.label}`];
}
