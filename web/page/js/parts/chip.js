// A chip: one of a person's creatures, or several that are alike.

import { h } from '../dom.js';
import { counterWords, passingMark, words } from '../game.js';
import { icon } from './icons.js';

const STANCE_ICONS = /** @type {const} */ ({ attacks: 'sword', blocks: 'shield' });

/**
 * @param {Card} card
 * @param {() => unknown} onclick
 * @param {number} [picked] How many of it are picked, where chips are being picked.
 */
export function chip(card, onclick, picked) {
  const count = card.ids.length;
  const stance = card.stance === 'attacks' || card.stance === 'blocks' ? card.stance : undefined;
  const size = card.pt?.join('/') ?? card.type_line.split(' —')[0];
  const notes = [
    card.name,
    ...card.keywords.map(words),
    ...counterWords(card),
    ...card.marks,
    ...passingMark(card),
  ].filter(Boolean);
  // What has no size is known by its name.
  const isNamed = !card.pt && card.name !== '';
  const small = isNamed ? notes.slice(1) : notes;
  const states = [card.commander && 'commander', card.tapped && 'tapped', stance];
  const label = [count > 1 ? `${size} ×${count}` : size, ...notes, ...states].filter(Boolean);

  return h(
    'button.chip',
    {
      type: 'button',
      key: card.ids[0],
      'data-counts': picked !== undefined && count > 1,
      onclick,
      'aria-label': label.join(', '),
      'aria-pressed': picked === undefined ? undefined : picked > 0,
      'data-tapped': card.tapped,
      'data-stance': stance,
    },
    h(
      'span.chip-size',
      { class: isNamed && 'named' },
      card.commander && icon('crown'),
      stance ? icon(STANCE_ICONS[stance]) : card.tapped && icon('tap'),
      isNamed ? card.name : size,
      count > 1 && h('span.chip-count', {}, picked ? `${picked} of ${count}` : `×${count}`),
      count === 1 && !!picked && icon('check'),
    ),
    small.length > 0 && h('span.chip-notes', {}, small.join(', ')),
  );
}
