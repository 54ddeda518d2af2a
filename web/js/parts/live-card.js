// One of the bot's cards, with its buttons.

import { h } from '../dom.js';
import { memoized } from '../memo.js';
import { cardSheet } from '../sheets/card.js';
import { openSheet } from '../store.js';
import { send } from '../taps.js';
import { button } from './controls.js';
import { faceParts, frameOf } from './face.js';
import { offerButtons } from './offers.js';

export const liveCard = memoized((/** @type {Card} */ card) => {
  const counter =
    card.may_counter &&
    button('Counter', () => send({ do: 'counter_spell', card: card.ids[0] }), {
      class: 'response',
      'aria-label': `Counter ${card.label}`,
    });
  return framed(card, faceParts(card), counter, { 'data-new': card.may_counter });
});

/**
 * @param {Card} card
 * @param {Child} face A tap on it opens the card's sheet.
 * @param {Child} response A button that goes before those of its abilities.
 * @param {Props} props
 */
export function framed(card, face, response, props) {
  const [id] = card.ids;
  const open = () => openSheet(cardSheet(id));
  return h(
    'article.card',
    {
      key: id,
      'aria-label': card.label,
      'data-frame': frameOf(card),
      'data-zone': card.zone,
      'data-stance': card.stance,
      'data-tapped': card.tapped,
      ...props,
    },
    h('button.face', { type: 'button', title: card.reason, onclick: open }, face),
    h('div.offers', {}, response, offerButtons(card)),
  );
}
