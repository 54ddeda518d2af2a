// One of the bot's cards where there are many: its name and its size, large, and a few words.

import { h } from '../dom.js';
import { hasBlocksToChoose, words } from '../game.js';
import { memoized } from '../memo.js';
import { blockSheet } from '../sheets/picker.js';
import { openSheet } from '../store.js';
import { button } from './controls.js';
import { markWords, size } from './face.js';
import { icon } from './icons.js';
import { faceButton, framed } from './live-card.js';
import { withPips } from './mana.js';
import { hasPicture, picture } from './picture.js';
import { abilityLines } from './rules.js';

const REMINDERS = / \(.*?\)/g;

/**
 * @typedef {object} Shape
 * @property {'narrow' | 'plain' | 'roomy'} [room] A narrow one has none for a picture or for Block,
 *   and a roomy one shows its text if it has no picture.
 * @property {string[]} [fight] In a lane, its part in the fight.
 */

/**
 * @param {Card} card
 * @param {Shape} [shape]
 */
export function tile(card, shape = {}) {
  return described(card, shape, shape.room !== 'narrow' && hasPicture(card));
}

const described = memoized(
  (/** @type {Card} */ card, /** @type {Shape} */ shape, /** @type {boolean} */ pictured) => {
    const { room, fight } = shape;
    const block = fight && hasBlocksToChoose(card) ? blocking(card) : undefined;
    // With no room for a button, the whole tile is one.
    const whole = room === 'narrow' ? block : undefined;
    const text =
      room === 'roomy' && !pictured ? abilityLines(card).join(' ').replace(REMINDERS, '') : '';
    const facts = h(
      'span.facts',
      {},
      h('span.name', {}, whole && icon('shield'), card.commander && icon('crown'), nameOf(card)),
      size(card),
      h('span.notes', {}, notes(card, fight ?? []), text && h('span.text', {}, withPips(text))),
    );
    const face = faceButton(card, [pictured && picture(card, ''), facts], whole);
    const response =
      block &&
      !whole &&
      button([icon('shield'), 'Block'], block.onclick, { ...block, class: 'response' });
    const props = {
      class: ['tile', fight && 'fighter', room === 'roomy' && room].filter(Boolean).join(' '),
      'data-wide': card.offers.length > 0 || card.may_counter,
    };
    return framed(card, face, props, response);
  },
);

/** @param {Card} card */
function blocking(card) {
  return { 'aria-label': `Block ${card.label}`, onclick: () => openSheet(blockSheet(card)) };
}

/**
 * Outside its lane, a copy says whom it faces.
 * @param {Card} card
 */
function nameOf({ name, label, original, lane }) {
  return original !== undefined && lane === undefined ? label : name || 'Creature';
}

/**
 * What matters most comes first, since the end may be cut off.
 * @param {Card} card
 * @param {string[]} fight
 */
function notes(card, fight) {
  const [keywords, marks] = [card.keywords.map(words), markWords(card)];
  const tapped = card.tapped && card.stance !== 'attacks' ? marks.splice(0, 1) : [];
  const all = [...fight, ...tapped, ...keywords, ...marks];
  return all.join(', ') || (card.pt || card.planeswalker ? '' : card.type_line);
}
