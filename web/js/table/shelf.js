// The bot's cards, newest first.

import { h } from '../dom.js';
import { called } from '../game.js';
import { liveCard } from '../parts/live-card.js';
import { landTile } from './lands.js';

/** More cards than this do not fit side by side at full size. */
const ROOM = 5;
/** More than this are worth a second row. */
const ROW = 7;
/** More creatures than this in one lane need some of the shelf's height. */
const LANE_ROOM = 3;

/** @param {Game} game */
export function shelf(game) {
  const bot = game.seats[game.bot];
  const cards = game.cards
    .filter((card) => card.controller === bot.id && !card.bound && !card.land)
    .reverse();
  const lands = landTile(game);
  const waiting = bot.command.map((card) => ({ ...card, marks: ['Not in play', ...card.marks] }));
  const all = [...cards, ...waiting];
  const inLane = game.seats.map(({ id }) => game.cards.filter((card) => card.lane === id).length);
  const fullestLane = Math.max(...inLane);
  return h(
    'section.shelf',
    {
      'aria-label': `${bot.name}’s cards`,
      'data-crowded': all.length + (lands ? 1 : 0) > ROOM,
      'data-two-rows': all.length > ROW && fullestLane === 0,
      'data-low': fullestLane > LANE_ROOM && !cards.some((card) => card.may_counter),
    },
    lands,
    all.map((card) => liveCard(card)),
    !lands && all.length === 0 && h('p.empty', {}, `${called(bot)} has nothing in play`),
  );
}
