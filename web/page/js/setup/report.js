// What a list holds: how much of it plays by itself, its curve, and the cards that need the table.

import { h } from '../dom.js';
import { withPips } from '../parts/mana.js';
import { byHandCards } from './offers.js';
import { counted } from './panel.js';

// Bars are drawn, since the page's security policy allows no inline style.
const BAR = { preserveAspectRatio: 'none', 'aria-hidden': true };
const TALLEST_BAR_PX = 64;

/** @param {DeckReport} deck */
export function byHandList(deck) {
  const entry = (/** @type {ByHandCard} */ { name, count, lines }) => [
    h('dt', {}, count > 1 ? `${count} ${name}` : name),
    lines.map((line) => h('dd', {}, withPips(line))),
  ];
  const title = `${counted(byHandCards(deck), 'card')} by hand, and what the table would carry out`;
  return (
    deck.by_hand.length > 0 &&
    h('details.by-hand-cards', {}, h('summary', {}, title), h('dl', {}, deck.by_hand.map(entry)))
  );
}

/** @param {DeckReport} deck */
export function share(deck) {
  const byHand = byHandCards(deck);
  const unknown = deck.unknown.reduce((sum, card) => sum + card.count, 0);
  const automatic = deck.cards - byHand - unknown;
  const rest = [byHand > 0 && `${byHand} by hand`, unknown > 0 && `${unknown} unknown`];
  const title =
    automatic === deck.cards
      ? `All ${deck.cards} cards play by themselves`
      : `${automatic} of ${deck.cards} cards play by themselves`;
  const part = (/** @type {string} */ kind, /** @type {number} */ width) =>
    h(`rect.${kind}`, { width, height: 1 });
  return h(
    'div.share',
    {},
    h('h3', {}, title),
    h(
      'svg',
      { ...BAR, viewBox: `0 0 ${deck.cards} 1` },
      part('helped', automatic + byHand),
      part('filled', automatic),
    ),
    rest.some(Boolean) && h('p.help', {}, rest.filter(Boolean).join(' · ')),
  );
}

/** @param {DeckReport} deck */
export function curve({ curve: counts }) {
  const tallest = Math.max(1, ...counts);
  const value = (/** @type {number} */ place) => `${place}${place < counts.length - 1 ? '' : '+'}`;
  const column = (/** @type {number} */ count, /** @type {number} */ place) =>
    h(
      'div',
      {},
      count > 0 && h('b', {}, count),
      h('svg', { ...BAR, height: (count / tallest) * TALLEST_BAR_PX }),
      h('span', {}, value(place)),
    );
  const said = counts.map((count, place) => `${count} at ${value(place)}`).join(', ');
  return h(
    'div.curve',
    {},
    h('h3', {}, 'Spells by mana value'),
    h('div', { role: 'img', 'aria-label': `Spells by mana value: ${said}` }, counts.map(column)),
  );
}
