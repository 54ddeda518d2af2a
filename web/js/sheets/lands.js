// The bot's lands, each leading to its card.

import { h } from '../dom.js';
import { called, landsOf } from '../game.js';
import { button, group } from '../parts/controls.js';
import { markWords } from '../parts/face.js';
import { openSheet } from '../store.js';
import { cardSheet } from './card.js';

/**
 * @param {SeatId} bot
 * @returns {Sheet}
 */
export function landsSheet(bot) {
  return (game) => {
    const cards = landsOf(game, bot).byName.flatMap((lands) => lands.cards);
    const those = (/** @type {string} */ title, /** @type {boolean} */ tapped) => {
      const buttons = cards.filter((card) => card.tapped === tapped).map(landButton);
      return group(title, buttons.length > 0 ? buttons : h('p.empty', {}, 'None'));
    };
    return {
      title: `${called(game.seats[bot])}’s lands`,
      body: [those('Untapped', false), those('Tapped', true)],
    };
  };
}

/** @param {Card} card */
function landButton(card) {
  const several = card.ids.length > 1 ? `${card.ids.length} × ` : '';
  const label = [several + card.name, ...markWords({ ...card, tapped: false })].join(' · ');
  return button(label, () => openSheet(cardSheet(card.ids[0])));
}
