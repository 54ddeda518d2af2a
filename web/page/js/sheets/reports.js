// What a person did that no card on the table shows.

import { h } from '../dom.js';
import { button, clamp, group, stepper } from '../parts/controls.js';
import { nameField } from '../parts/name-field.js';
import { finish } from '../taps.js';

/**
 * @param {SeatId} seat
 * @returns {Sheet}
 */
export function reportSheet(seat) {
  let name = '';
  let amount = 1;
  const report = (/** @type {string} */ label, /** @type {Move} */ move, props = {}) =>
    button(label, () => finish(move), props);
  const grant = (/** @type {string} */ label, /** @type {Boon} */ boon) =>
    report(label, { do: 'grant', seat, boon });

  return (game) => ({
    title: `What ${game.seats[seat].name} did`,
    body: [
      h(
        'div.row',
        {},
        nameField('Name of a spell', name, (typed) => (name = typed)),
        report('Cast it', { do: 'cast', seat, name }, { class: 'primary', disabled: !name.trim() }),
      ),
      h(
        'div.row.even',
        {},
        report('Played a land', { do: 'play_land', seat }),
        report('Fog', { do: 'fog' }),
      ),
      h(
        'div.row.even',
        {},
        grant('Extra turn', 'extra_turn'),
        seat === game.active && grant('Extra combat', 'extra_combat'),
        grant('Protected until their turn', { protection: { next_turn_of: seat } }),
      ),
      group(
        'With a number',
        h(
          'div.row.even',
          {},
          stepper('Amount', amount, (by) => (amount = clamp(amount + by, 1))),
          report(`Drew ${amount}`, { do: 'draw', seat, count: amount }),
          report(`A spell that costs ${amount}`, { do: 'cast', seat, name, mana_value: amount }),
          report(`Each opponent loses ${amount}`, { do: 'life_of_all', but: seat, by: -amount }),
          report(`Everyone loses ${amount}`, { do: 'life_of_all', by: -amount }),
        ),
      ),
    ],
  });
}
