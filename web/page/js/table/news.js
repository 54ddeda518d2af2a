// What the bot has just cast, large enough to be read from the other seats.

import { h } from '../dom.js';
import { cardOf, hue } from '../game.js';
import { liveCard } from '../parts/live-card.js';

/**
 * The cards that are shown here, and so not on the shelf.
 * @param {Game} game
 */
export function newCards(game) {
  return [...new Set(game.news.flatMap((id) => cardOf(game, id) ?? []))];
}

/**
 * @param {Game} game
 * @param {Card[]} cards
 */
export function news(game, cards) {
  const props = {
    'aria-label': 'New cards',
    'data-hue': hue(game, game.active),
    '--cards': cards.length,
  };
  return cards.length > 0 && h('section.news', props, cards.map(liveCard));
}
