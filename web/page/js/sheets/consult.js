// A person's card gives a bot a choice, or tells it to do something.

import { h } from '../dom.js';
import { button, clamp, group, stepper, textField } from '../parts/controls.js';
import { finish } from '../taps.js';

/**
 * @param {SeatId} seat
 * @returns {Sheet}
 */
export function consultSheet(seat) {
  let [mana, deed, ballot] = [1, '', ''];
  const ask = (/** @type {string} */ label, /** @type {Matter} */ matter, isReady = true) =>
    button(label, () => finish({ do: 'consult', seat, matter }), { disabled: !isReady });

  return (game) => {
    const vote = ballot.split(/,|\bor\b/).filter((option) => option.trim());
    return {
      title: `Ask ${game.seats[seat].name}`,
      body: [
        h(
          'div.row.even',
          {},
          stepper('Mana', mana, (by) => (mana = clamp(mana + by, 1))),
          ask(`It may pay ${mana}`, { payment: mana }),
        ),
        h(
          'div.row.even',
          {},
          ask('It names a colour', 'color'),
          ask('It names a creature type', 'creature_type'),
        ),
        group(
          'An offer or an order, worded as on a card',
          textField('What it may or must do', deed, (typed) => (deed = typed), 'draw two cards'),
          ask('It may', { offer: deed }, deed.trim() !== ''),
          ask('It must', { order: deed }, deed.trim() !== ''),
        ),
        group(
          'A vote among words, players or cards',
          textField('The options', ballot, (typed) => (ballot = typed), 'time, money'),
          ask('It votes', { vote }, vote.length > 1),
        ),
      ],
    };
  };
}
