// The life counters.

import { h } from '../dom.js';
import { hue, seatsInOrder } from '../game.js';
import { COUNTS, iconButton } from '../parts/controls.js';
import { seatSheet } from '../sheets/seat.js';
import { openSheet } from '../store.js';
import { adjust } from '../taps.js';
import { swing } from './swing.js';
import { otherCommanders, tallies } from './tallies.js';

/** @param {Game} game */
export function lives(game) {
  return h(
    'div.lives',
    {},
    seatsInOrder(game).map((seat) => counter(game, seat)),
  );
}

/**
 * @param {Game} game
 * @param {Seat} seat
 */
function counter(game, seat) {
  const { id, name, life, out } = seat;
  return h(
    'div.life',
    {
      role: 'group',
      'aria-label': name,
      'aria-current': id === game.active,
      'data-hue': hue(game, id),
      'data-out': Boolean(out),
      'data-foremost': id === game.bot,
    },
    h(
      'div.life-head',
      {},
      h('span.life-name', {}, seat.marks.includes('monarch') ? `${name} ♛` : name),
      !out && otherCommanders(game, seat),
    ),
    iconButton('minus', `${name} loses 1 life`, () => adjust(id, 'life', -1), COUNTS),
    h(
      'button.life-total',
      {
        type: 'button',
        'aria-label': `${life} life: all of ${name}’s numbers`,
        'data-long': String(life).length > 3,
        onclick: () => openSheet(seatSheet(id)),
      },
      life,
    ),
    iconButton('plus', `${name} gains 1 life`, () => adjust(id, 'life', 1), COUNTS),
    out ? h('p.life-out', {}, out) : tallies(game, seat),
    h('span.swing', { 'aria-hidden': true, 'data-swing': swing(seat) }),
  );
}
