// A lane for each person and each other bot: their chips, and the bot's creatures that face them.

import { h } from '../dom.js';
import { countOf, hue, inReadingOrder, landsOf, seatsWithLanes } from '../game.js';
import { memoized } from '../memo.js';
import { chip } from '../parts/chip.js';
import { button, COUNTS, iconButton } from '../parts/controls.js';
import { addSheet } from '../sheets/add.js';
import { cardSheet } from '../sheets/card.js';
import { chipSheet } from '../sheets/chip.js';
import { landsSheet } from '../sheets/piles.js';
import { openSheet } from '../store.js';
import { send } from '../taps.js';
import { areAbreast, fighterRows, fighters } from './fighter.js';

const QUICK_SIZES = [1, 2, 3, 4];
const CHIPS_IN_A_ROW = 3;
/** A lane asks for no more rows than these. Its lists scroll if it has more. */
const MOST_ROWS = { chips: 2, cards: 4, foes: 6, attackers: 12 };

/** @param {Game} game */
export function lanes(game) {
  return h(
    'div.lanes',
    { 'data-checking': game.prompt.kind === 'boards' },
    seatsWithLanes(game).map((seat) => lane(game, seat)),
  );
}

/**
 * The most rows that any lane wants for its own cards and for those that face it.
 * @param {Game} game
 */
export function laneNeeds(game) {
  const all = seatsWithLanes(game).map((seat) => ({ seat, ...cardsOf(game, seat) }));
  // A board check asks about the chips, so it shows them all.
  const mostChips = game.prompt.kind === 'boards' ? Infinity : MOST_ROWS.chips;
  const ownRows = all.map(({ seat, own }) =>
    seat.bot
      ? Math.min(fighterRows(own), MOST_ROWS.cards)
      : Math.min(Math.ceil(own.length / CHIPS_IN_A_ROW), mostChips),
  );
  const isFighting = game.cards.some(isAttacker);
  const foeRows = Math.max(...all.map(({ foes }) => fighterRows(foes)));
  return {
    chips: Math.max(1, ...ownRows),
    foes: Math.min(foeRows, isFighting ? MOST_ROWS.attackers : MOST_ROWS.foes),
    arrow: isFighting,
  };
}

/**
 * Of all that a card stands for.
 * @param {Card} card
 */
function powerOf({ ids, pt }) {
  return ids.length * Math.max(pt?.[0] ?? 0, 0);
}

/** @param {Card} card */
function isAttacker({ stance }) {
  return stance === 'attacks' || stance === 'will-attack';
}

/**
 * A seat's own cards, and the bot's that face it, those in a fight first.
 * @param {Game} game
 * @param {Seat} seat
 */
function cardsOf(game, seat) {
  const own = game.cards.filter((card) => card.controller === seat.id && !card.land && !card.inert);
  const facing = game.cards.filter((card) => card.lane === seat.id);
  const fighting = facing.filter((card) => isAttacker(card) || card.stance === 'blocks');
  // Some may be out of sight, so those that hit hardest come first.
  if (areAbreast(facing)) fighting.sort((one, other) => powerOf(other) - powerOf(one));
  return {
    own: seat.bot ? inReadingOrder(own).flat() : own,
    foes: [...new Set([...fighting, ...facing])],
  };
}

/**
 * @param {Game} game
 * @param {Seat} seat
 */
function lane(game, seat) {
  const { own, foes } = cardsOf(game, seat);
  const tiles = (/** @type {string} */ kind, /** @type {Card[]} */ cards) =>
    h(`div.${kind}`, { 'data-abreast': areAbreast(cards) }, fighters(game, cards));
  const head = seat.bot ? landCount(game, seat) : quickAdd(seat);
  const hint = seat.bot ? 'Nothing in play' : 'Tap a size to add a creature';
  const chips = () =>
    own.length > 0 ? own.map((card) => laneChip(card)) : h('p.empty', {}, seat.out ?? hint);

  return h(
    'section.lane',
    {
      'aria-label': `${seat.name}’s lane`,
      'data-hue': hue(game, seat.id),
      'data-out': Boolean(seat.out),
      'data-active': seat.id === game.active,
    },
    h('div.lane-head', {}, h('h2', {}, seat.name), !seat.out && head),
    seat.bot && own.length > 0 ? tiles('own', own) : h('div.chips', {}, chips()),
    arrow(game, seat, foes.filter(isAttacker), own),
    foes.length > 0 && tiles('foes', foes),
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
  const label = `${untapped} of ${all} lands untapped`;
  return all > 0 && button(label, () => openSheet(landsSheet(bot.id)), { class: 'land-count' });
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
  const all = [...coming, ...going];
  const count = countOf(all);
  if (count === 0) return undefined;
  const planned = coming[0]?.stance === 'will-attack';
  const verb = planned ? 'will attack' : count === 1 ? 'attacks' : 'attack';
  const defender = going.length > 0 ? game.seats[game.bot] : seat;
  const props = { 'data-planned': planned, 'data-outward': going.length > 0 };
  const power = all.reduce((sum, card) => sum + powerOf(card), 0);
  const total = count > 1 && !planned ? `, ${power}\u00a0power` : '';
  return h('p.arrow', props, h('span', {}, `${count} ${verb} ${defender.name}${total}`));
}
