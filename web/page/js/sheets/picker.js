// Picks chips to block with, or for any other use.

import { h } from '../dom.js';
import { cardOf, hue } from '../game.js';
import { chip } from '../parts/chip.js';
import { button } from '../parts/controls.js';
import { stillCard } from '../parts/face.js';
import { openSheet } from '../store.js';
import { finish } from '../taps.js';
import { cardSheet } from './card.js';

/**
 * @param {Card} opened The attacker as it stood when the sheet was opened.
 * @param {ObjectId[]} [first] Those that are picked at first.
 * @returns {Sheet}
 */
export function blockSheet(opened, first = opened.blockers) {
  const [attacker] = opened.ids;
  const picked = new Set(first);
  return (game) => {
    const card = cardOf(game, attacker);
    if (!card?.possible_blockers) return undefined;
    const able = [...new Set([...card.blockers, ...card.possible_blockers])];
    const blockers = [...picked].filter((id) => able.includes(id));
    const defender = card.lane ?? game.bot;
    const tooFew = blockers.length > 0 && blockers.length < card.fewest_blockers;
    const block = tooFew
      ? `It takes ${card.fewest_blockers} blockers`
      : `Block with ${blockers.length}`;
    const label = blockers.length > 0 ? block : 'No block';
    const choice = [
      card.reason && h('p.why', {}, card.reason),
      chipPicker(game, defender, able, picked),
      blockers.length > 1 && game.seats[defender].bot && damageOrder(attacker, blockers),
    ];
    return {
      title: `Block ${card.label}${card.name && ` ${card.pt?.join('/')}`}`,
      body: card.reported ? choice : besideCard(card, choice),
      footer: button(label, () => finish({ do: 'block', attacker, blockers }), {
        class: 'primary',
        'data-hue': hue(game, defender),
        disabled: tooFew,
      }),
    };
  };
}

/**
 * People must know what they block, and may prefer to do something else to it.
 * @param {Card} attacker
 * @param {Child} choice
 */
function besideCard(attacker, choice) {
  const other = button('Do something else to it…', () => openSheet(cardSheet(attacker.ids[0])));
  const columns = [stillCard(attacker), [choice, other]].map((it) => h('div.column', {}, it));
  return h('div.card-sheet', {}, columns);
}

/**
 * @param {ObjectId} attacker
 * @param {ObjectId[]} blockers
 */
function damageOrder(attacker, blockers) {
  return button('Block, and damage them in the order picked', () =>
    finish({ do: 'block', attacker, blockers, ordered: true }),
  );
}

/**
 * Each tap on a chip picks one more of it, and after the last, none.
 * @param {Game} game
 * @param {SeatId} seat
 * @param {ObjectId[]} able
 * @param {Set<ObjectId>} picked
 */
export function chipPicker(game, seat, able, picked) {
  const choice = (/** @type {Card} */ card) => {
    const next = card.ids.find((id) => !picked.has(id));
    const pick = () =>
      next === undefined ? card.ids.forEach((id) => picked.delete(id)) : picked.add(next);
    return chip(card, pick, card.ids.filter((id) => picked.has(id)).length);
  };
  const cards = game.cards.filter((card) => able.includes(card.ids[0]));
  return h('div.chips.picking', { 'data-hue': hue(game, seat) }, cards.map(choice));
}
