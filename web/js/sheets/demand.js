// Makes the bot mill, discard, draw or sacrifice. Its own rules choose the cards.

import { words } from '../game.js';
import { button, clamp, stepper } from '../parts/controls.js';
import { finish } from '../taps.js';

/** @type {Demand[]} */
const DEMANDS = ['mill', 'discard', 'draw', 'sacrifice'];

/** @returns {Sheet} */
export function demandSheet() {
  let count = 1;
  return () => ({
    title: 'The bot must…',
    body: stepper('How many', count, (by) => (count = clamp(count + by, 1)), { leap: 5 }),
    footer: DEMANDS.map((demand) =>
      button(`${words(demand)} ${count}`, () => finish({ do: 'demand', demand, count })),
    ),
  });
}
