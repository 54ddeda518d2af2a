// The bot's permanents: whole cards while they fit in a row, and tiles after that.

import { h } from '../dom.js';
import { called, hue, inReadingOrder } from '../game.js';
import { liveCard } from '../parts/live-card.js';
import { tile } from '../parts/tile.js';
import { originalsSheet } from '../sheets/piles.js';
import { openSheet } from '../store.js';
import { landTile } from './lands.js';

const MOST_CARDS = 5;
/** By how many rows of creatures stand in the fullest lane. After that, only low tiles fit. */
const MOST_ROOMY_TILES = [12, 9, 9, 6];

/**
 * @param {Game} game
 * @param {Card[]} elsewhere Those that are shown large just now.
 * @param {number} laneRows Of the bot's creatures, in the fullest lane.
 */
export function shelf(game, elsewhere, laneRows) {
  const bot = game.seats[game.bot];
  const isHere = (/** @type {Card} */ card) =>
    card.controller === bot.id && !card.bound && !card.land && !elsewhere.includes(card);
  const waiting = bot.command
    .filter(isHere)
    .map((card) => ({ ...card, marks: ['Not in play', ...card.marks] }));
  const all = [...game.cards.filter(isHere), ...waiting];
  const lands = landTile(game);
  const count = all.length + (lands ? 1 : 0);
  const density = elsewhere.length > 0 ? 'dense' : densityOf(count, laneRows);

  // On a full shelf, what stands in a lane is not shown twice.
  const inLanes = count > MOST_ROOMY_TILES[0] ? all.filter((card) => isInALane(game, card)) : [];
  const cards = all.filter((card) => !inLanes.includes(card));
  const room = density === 'roomy' ? 'roomy' : 'plain';
  const shown = (/** @type {Card} */ card) =>
    density === 'cards' ? liveCard(card) : tile(card, { room });
  const bundle = (/** @type {Card[]} */ some) =>
    some.length === 1
      ? shown(some[0])
      : h(
          'div.bundle',
          { key: `${some[0].ids[0]} bears`, '--cards': some.length },
          some.map(shown),
        );
  const originals = inLanes.filter((card) => card.inert).length;
  const piles = [lands, originals > 0 && originalsTile(bot, originals)].filter(Boolean);
  return h(
    'section.shelf',
    {
      'aria-label': `${bot.name}’s cards`,
      'data-hue': hue(game, bot.id),
      'data-density': density,
      '--tiles': piles.length + cards.length,
    },
    piles,
    inReadingOrder(cards).map(bundle),
    piles.length + cards.length === 0 &&
      h('p.empty', {}, `${called(bot)} has nothing ${density === 'dense' ? 'else ' : ''}in play`),
  );
}

/**
 * @param {number} count
 * @param {number} laneRows
 */
function densityOf(count, laneRows) {
  if (count > (MOST_ROOMY_TILES[laneRows] ?? -1)) return 'dense';
  return count > MOST_CARDS ? 'roomy' : 'cards';
}

/**
 * Whether it stands there itself, or a copy of it does.
 * @param {Game} game
 * @param {Card} card
 */
function isInALane(game, card) {
  const isItsCopy = (/** @type {Card} */ it) => it.bound && it.original === card.ids[0];
  const inLane = card.inert ? game.cards.some(isItsCopy) : card.lane !== undefined;
  return inLane && !card.may_counter;
}

/**
 * @param {Seat} bot
 * @param {number} count
 */
function originalsTile(bot, count) {
  return h(
    'button.pile',
    { type: 'button', key: 'originals', onclick: () => openSheet(originalsSheet(bot.id)) },
    h('span.pile-count', {}, h('b', {}, count), ` ${count === 1 ? 'original' : 'originals'}`),
  );
}
