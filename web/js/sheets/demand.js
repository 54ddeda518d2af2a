// Makes the bot mill, discard, draw or sacrifice. Its own rules choose the cards.

import { words } from '../game.js';
import { button, clamp, group, stepper } from '../parts/controls.js';
import { finish } from '../taps.js';

/** @type {Demand[]} */
const DEMANDS = ['mill', 'discard', 'draw', 'sacrifice'];

/** @returns {Sheet} */
export function demandSheet() {
  let count = 1;
  return () => ({
    title: 'The bot must…',
    body: [
      stepper('How many', count, (by) => (count = clamp(count + by, 1)), { leap: 5 }),
      group('Its library', [
        button(`Reveal the top ${count}`, () => finish({ do: 'demand', demand: 'reveal', count })),
        button(`Exile the top ${count}`, () => finish({ do: 'demand', demand: 'exile', count })),
        button('Shuffle', () => finish({ do: 'demand', demand: 'shuffle', count })),
      ]),
    ],
    footer: DEMANDS.map((demand) =>
      button(`${words(demand)} ${count}`, () => finish({ do: 'demand', demand, count })),
    ),
  });
}
