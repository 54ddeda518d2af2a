// A spell that hits everything of a kind.

import { h } from '../dom.js';
import { seatsInOrder } from '../game.js';
import { button, clamp, group, segments, stepper, toggle } from '../parts/controls.js';
import { finish } from '../taps.js';

/** @type {[string | undefined, string][]} */
const KINDS = [
  ['creature', 'Creatures'],
  ['artifact', 'Artifacts'],
  ['enchantment', 'Enchantments'],
  ['land', 'Lands'],
  [undefined, 'All but lands'],
];

/** @returns {Sheet} */
export function sweeperSheet() {
  let [[kind]] = KINDS;
  let amount = 2;
  /** @type {Set<SeatId>} */
  const spared = new Set();

  return (game) => {
    const living = seatsInOrder(game).filter((seat) => !seat.out);
    const seats = living.map((seat) => seat.id).filter((id) => !spared.has(id));
    const sweep = (/** @type {string} */ label, /** @type {Deed} */ deed, props = {}) =>
      button(label, () => finish({ do: 'sweep', kind, seats, deed }), props);
    const whose = (/** @type {Seat} */ { id, name }) =>
      toggle(name, !spared.has(id), (on) => (on ? spared.delete(id) : spared.add(id)));
    return {
      title: 'Sweeper',
      body: [
        segments('What it hits', KINDS, kind, (chosen) => (kind = chosen)),
        group('Whose', living.map(whose)),
        kind === 'creature' &&
          h(
            'div.row.even',
            {},
            stepper('Amount', amount, (by) => (amount = clamp(amount + by, 1))),
            sweep(`${amount} damage to each`, { damage: amount }),
            sweep(`−${amount}/−${amount} to each`, {
              pump: { power: -amount, toughness: -amount },
            }),
          ),
      ],
      footer: [
        sweep('Bounce all', { move: 'hand' }),
        sweep('Exile all', { move: 'exile' }),
        sweep('Destroy all', 'destroy', { class: 'primary' }),
      ],
    };
  };
}
