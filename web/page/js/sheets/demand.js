// Makes the bot mill, discard, draw or sacrifice. Its own rules choose the cards.

import { called, words } from '../game.js';
import { button, clamp, group, stepper } from '../parts/controls.js';
import { openSheet } from '../store.js';
import { finish } from '../taps.js';
import { consultSheet } from './consult.js';

/** @type {Demand[]} */
const DEMANDS = ['mill', 'discard', 'draw', 'sacrifice'];

/**
 * @param {SeatId} seat
 * @returns {Sheet}
 */
export function demandSheet(seat) {
  let count = 1;
  const demanding = (/** @type {string} */ label, /** @type {Demand} */ demand) =>
    button(label, () => finish({ do: 'demand', seat, demand, count }));
  return (game) => ({
    title: `${called(game.seats[seat])} must…`,
    body: [
      stepper('How many', count, (by) => (count = clamp(count + by, 1)), { leap: 5 }),
      group('Its library', [
        demanding(`Reveal the top ${count}`, 'reveal'),
        demanding(`Exile the top ${count}`, 'exile'),
        demanding('Shuffle', 'shuffle'),
      ]),
      group('Or else', [
        demanding('Reveal its hand', 'reveal_hand'),
        button('Vote, pay, choose…', () => openSheet(consultSheet(seat))),
      ]),
    ],
    footer: DEMANDS.map((demand) => demanding(`${words(demand)} ${count}`, demand)),
  });
}
