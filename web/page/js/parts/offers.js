// A button for each ability of a card that people may activate now.

import { h } from '../dom.js';
import { words } from '../game.js';
import { button } from './controls.js';
import { withPips } from './mana.js';
import { activateSheet } from '../sheets/activate.js';
import { openSheet } from '../store.js';

/** @param {Card} card */
export function offerButtons(card) {
  return card.offers.map((offer) =>
    button(
      [h('span.cost', {}, withPips(offer.cost)), h('span', {}, words(offer.name))],
      () => openSheet(activateSheet(card.ids[0], offer.ability)),
      { class: 'offer', title: offer.text, 'aria-label': `${words(offer.name)}: ${card.label}` },
    ),
  );
}
