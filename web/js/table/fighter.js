// One of the bot's creatures in a lane: a short card, with its part in the fight.

import { h } from '../dom.js';
import { blockerWords, cardOf, hasBlocksToChoose, words } from '../game.js';
import { memoized } from '../memo.js';
import { button } from '../parts/controls.js';
import { markWords, strength } from '../parts/face.js';
import { icon } from '../parts/icons.js';
import { framed } from '../parts/live-card.js';
import { blockSheet } from '../sheets/picker.js';
import { openSheet } from '../store.js';

/**
 * @param {Game} game
 * @param {Card} card
 */
export function fighter(game, card) {
  return shortCard(card, fightWords(game, card));
}

const shortCard = memoized((/** @type {Card} */ card, /** @type {string[]} */ fight) => {
  const notes = [...fight, ...card.keywords.map(words), ...markWords(card)];
  const several = card.ids.length > 1 && `${card.ids.length} × `;
  const face = [
    h('span.name', {}, card.commander && icon('crown'), several, card.name || 'Creature'),
    strength(card),
    h('span.notes', {}, notes.join(' · ')),
  ];
  const block =
    hasBlocksToChoose(card) &&
    button([icon('shield'), 'Block'], () => openSheet(blockSheet(card)), {
      class: 'response',
      'aria-label': `Block ${card.label}`,
    });
  return framed(card, face, block, { class: 'fighter' });
});

/**
 * @param {Game} game
 * @param {Card} card
 */
function fightWords(game, card) {
  if (card.blocked) return [`Blocked by ${blockerWords(game, card)}`];
  if (card.stance === 'holds') return ['Stays home'];
  if (card.stance === 'will-hold') return ['Will stay home'];
  return card.blocking === undefined ? [] : [`Blocks ${cardOf(game, card.blocking)?.label}`];
}
