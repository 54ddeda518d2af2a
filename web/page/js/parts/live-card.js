// One of the bot's cards at full size, with its buttons.

import { h } from '../dom.js';
import { memoized } from '../memo.js';
import { cardSheet } from '../sheets/card.js';
import { openSheet } from '../store.js';
import { send } from '../taps.js';
import { button } from './controls.js';
import { caption, drawnFace, frameOf } from './face.js';
import { offerButtons } from './offers.js';
import { hasPicture, picture } from './picture.js';

/** @param {Card} card */
export function liveCard(card) {
  return described(card, hasPicture(card));
}

const described = memoized((/** @type {Card} */ card, /** @type {boolean} */ pictured) =>
  pictured
    ? framed(card, [faceButton(card, picture(card)), caption(card)], { class: 'pictured' })
    : framed(card, faceButton(card, drawnFace(card))),
);

/**
 * A tap on it opens the card's sheet.
 * @param {Card} card
 * @param {Child} face
 * @param {Props} [props]
 */
export function faceButton(card, face, props) {
  const onclick = () => openSheet(cardSheet(card.ids[0]));
  return h('button.face', { type: 'button', title: card.reason, onclick, ...props }, face);
}

/**
 * @param {Card} card
 * @param {Child} content
 * @param {Props} [props]
 * @param {Child} [response] A button that goes before those of its abilities.
 */
export function framed(card, content, props, response) {
  const [id] = card.ids;
  const counter =
    card.may_counter &&
    button('Counter', () => send({ do: 'counter_spell', card: id }), {
      class: 'response',
      'aria-label': `Counter ${card.label}`,
    });
  return h(
    'article.card',
    {
      key: id,
      'aria-label': card.label,
      'data-frame': frameOf(card),
      'data-zone': card.zone,
      'data-stance': card.stance,
      'data-tapped': card.tapped,
      'data-new': card.may_counter,
      ...props,
    },
    content,
    h('div.offers', {}, response || counter, offerButtons(card)),
  );
}
