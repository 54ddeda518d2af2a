// A lane for each person and each other bot: their chips, and the bot's creatures that face them.

import { h } from '../dom.js';
import { hue, landsOf, seatsWithLanes } from '../game.js';
import { memoized } from '../memo.js';
import { chip } from '../parts/chip.js';
import { button, COUNTS, iconButton } from '../parts/controls.js';
import { addSheet } from '../sheets/add.js';
import { cardSheet } from '../sheets/card.js';
import { chipSheet } from '../sheets/chip.js';
import { landsSheet } from '../sheets/lands.js';
import { openSheet } from '../store.js';
import { send } from '../taps.js';
import { fighter } from './fighter.js';

const QUICK_SIZES = [1, 2, 3, 4];

/** @param {Game} game */
export function lanes(game) {
  return h(
    'div.lanes',
    { 'data-checking': game.prompt.kind === 'boards' },
    seatsWithLanes(game).map((seat) => lane(game, seat)),
  );
}

/**
 * @param {Game} game
 * @param {Seat} seat
 */
function lane(game, seat) {
  const own = game.cards.filter((card) => card.controller === seat.id && !card.land);
  const facing = game.cards.filter((card) => card.lane === seat.id);
  const coming = facing.filter(({ stance }) => stance === 'attacks' || stance === 'will-attack');
  const fighting = [...coming, ...facing.filter(({ stance }) => stance === 'blocks')];
  const foes = [...new Set([...fighting, ...facing])].map((card) => fighter(game, card));
  const chips = own.filter((card) => !card.inert).map((card) => laneChip(card));
  const head = seat.bot ? landCount(game, seat) : quickAdd(seat);
  const hint = seat.bot ? 'Nothing in play' : 'Tap a size to add a creature';

  return h(
    'section.lane',
    {
      'aria-label': `${seat.name}’s lane`,
      'data-hue': hue(game, seat.id),
      'data-out': Boolean(seat.out),
      'data-active': seat.id === game.active,
    },
    h('div.lane-head', {}, h('h2', {}, seat.name), !seat.out && head),
    h('div.chips', {}, chips.length > 0 ? chips : h('p.empty', {}, seat.out ?? hint)),
    arrow(game, seat, coming, own),
    foes.length > 0 && h('div.foes', {}, foes),
  );
}

const laneChip = memoized((/** @type {Card} */ card) => {
  const sheet = card.reported ? chipSheet : cardSheet;
  return chip(card, () => openSheet(sheet(card.ids[0])));
});

/**
 * @param {Game} game
 * @param {Seat} bot
 */
function landCount(game, bot) {
  const { all, untapped } = landsOf(game, bot.id);
  return all > 0 && button(`${untapped} of ${all} lands`, () => openSheet(landsSheet(bot.id)));
}

/** @param {Seat} seat */
function quickAdd(seat) {
  const add = (/** @type {number} */ size) =>
    button(`${size}/${size}`, () => send({ do: 'add', seat: seat.id, pt: [size, size] }), {
      ...COUNTS,
      'aria-label': `Add a ${size}/${size} for ${seat.name}`,
    });
  return h(
    'div.quick-add',
    {},
    QUICK_SIZES.map(add),
    iconButton('plus', `Add another creature for ${seat.name}`, () => openSheet(addSheet(seat.id))),
  );
}

/**
 * The banner that points from the attackers to whom they attack.
 * @param {Game} game
 * @param {Seat} seat
 * @param {Card[]} coming
 * @param {Card[]} own
 */
function arrow(game, seat, coming, own) {
  const going = own.filter(({ stance }) => stance === 'attacks');
  const count = [...coming, ...going].reduce((sum, card) => sum + card.ids.length, 0);
  if (count === 0) return undefined;
  const planned = coming[0]?.stance === 'will-attack';
  const verb = planned ? 'will attack' : count === 1 ? 'attacks' : 'attack';
  const defender = going.length > 0 ? game.seats[game.bot] : seat;
  const props = { 'data-planned': planned, 'data-outward': going.length > 0 };
  return h('p.arrow', props, h('span', {}, `${count} ${verb} ${defender.name}`));
}
