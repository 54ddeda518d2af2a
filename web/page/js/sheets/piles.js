// What the shelf shows as one tile: the bot's lands, and the originals of its copies.

import { h } from '../dom.js';
import { called, inReadingOrder, landsOf } from '../game.js';
import { group } from '../parts/controls.js';
import { tile } from '../parts/tile.js';

/**
 * @param {SeatId} bot
 * @returns {Sheet}
 */
export function landsSheet(bot) {
  return (game) => {
    const cards = landsOf(game, bot).byName.flatMap((lands) => lands.cards);
    const [tapped, untapped] = [true, false].map((is) => cards.filter((it) => it.tapped === is));
    return {
      title: `${called(game.seats[bot])}’s lands`,
      body: [pile('Untapped', untapped), pile('Tapped', tapped)],
    };
  };
}

/**
 * @param {SeatId} bot
 * @returns {Sheet}
 */
export function originalsSheet(bot) {
  return (game) => {
    const cards = game.cards.filter((card) => card.inert && card.controller === bot);
    return {
      title: `${called(game.seats[bot])}’s originals`,
      body: pile('Their copies stand in the lanes', inReadingOrder(cards).flat()),
    };
  };
}

/**
 * Cards under a heading, each leading to its sheet.
 * @param {string} title
 * @param {Card[]} cards
 */
export function pile(title, cards) {
  const tiles = cards.map((card) => tile(card, { room: 'roomy' }));
  return group(title, tiles.length > 0 ? h('div.tiles', {}, tiles) : h('p.empty', {}, 'None'));
}
