// Poison and commander damage, on a life counter.

import { h } from '../dom.js';
import { COUNTS, iconButton } from '../parts/controls.js';
import { icon } from '../parts/icons.js';
import { adjust } from '../taps.js';

/**
 * Poison, and the damage from one commander, each with a minus and a plus.
 * @param {Game} game
 * @param {Seat} seat
 */
export function tallies(game, seat) {
  const tally = (
    /** @type {Tally} */ which,
    /** @type {string} */ what,
    /** @type {VNode} */ shown,
  ) =>
    h(
      'div.tally',
      {},
      iconButton('minus', `${seat.name}: less ${what}`, () => adjust(seat.id, which, -1), COUNTS),
      shown,
      iconButton('plus', `${seat.name}: more ${what}`, () => adjust(seat.id, which, 1), COUNTS),
    );
  const taken = atHand(game, seat);
  const source = `from ${game.seats[taken.from].name}’s commander`;
  return h(
    'div.tallies',
    {},
    tally('poison', 'poison', reading('poison', seat.poison, 'Poison', 'poison')),
    tally({ commander_damage: taken.from }, source, commanderReading(game, taken)),
  );
}

/**
 * The damage from the commanders that have no buttons now.
 * @param {Game} game
 * @param {Seat} seat
 */
export function otherCommanders(game, seat) {
  const withButtons = atHand(game, seat);
  return seat.commander_damage
    .filter((taken) => taken.amount > 0 && taken !== withButtons)
    .map((taken) => commanderReading(game, taken));
}

/**
 * There is room for one commander's buttons. They go to whoever may be attacking, or on a seat's
 * own turn to whoever went before it.
 * @param {Game} game
 * @param {Seat} seat
 */
function atHand(game, { commander_damage: all }) {
  const soFar = all.filter(({ from }) => from <= game.active);
  return soFar.at(-1) ?? all[all.length - 1];
}

/**
 * @param {Game} game
 * @param {CommanderDamage} taken
 */
function commanderReading(game, { from, amount }) {
  const { name } = game.seats[from];
  return reading('crown', amount, name, `from ${name}’s commander`);
}

/**
 * @param {'poison' | 'crown'} symbol
 * @param {number} amount
 * @param {string} caption
 * @param {string} spoken What is read aloud after the amount.
 */
function reading(symbol, amount, caption, spoken) {
  const props = { role: 'img', 'aria-label': `${amount} ${spoken}`, 'data-none': amount === 0 };
  return h('span.reading', props, h('b', {}, icon(symbol), amount), h('small', {}, caption));
}
