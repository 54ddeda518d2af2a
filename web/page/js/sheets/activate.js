// Asks who activates an ability, and how often.

import { h } from '../dom.js';
import { cardOf, hue, words } from '../game.js';
import { button, clamp, stepper } from '../parts/controls.js';
import { withPips } from '../parts/mana.js';
import { finish } from '../taps.js';

/**
 * @param {ObjectId} object
 * @param {number} ability
 * @returns {Sheet}
 */
export function activateSheet(object, ability) {
  let times = 1;
  return (game) => {
    const card = cardOf(game, object);
    const offer = card?.offers.find((it) => it.ability === ability);
    if (!card || !offer) return undefined;
    const payer = (/** @type {SeatId} */ seat) =>
      button(
        `${game.seats[seat].name} pays`,
        () => finish({ do: 'activate', seat, object, ability, times }),
        { class: 'primary', 'data-hue': hue(game, seat) },
      );
    return {
      title: card.label,
      body: [
        h('p.lead', {}, withPips(`${offer.cost}: ${offer.text || words(offer.name)}`)),
        stepper('Times', times, (by) => (times = clamp(times + by, 1))),
      ],
      footer: offer.seats.map(payer),
    };
  };
}
