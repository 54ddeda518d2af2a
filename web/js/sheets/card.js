// A card in full, and all that a person's spell may do to it.

import { h } from '../dom.js';
import { cardOf } from '../game.js';
import { button, group } from '../parts/controls.js';
import { stillCard } from '../parts/face.js';
import { withPips } from '../parts/mana.js';
import { offerButtons } from '../parts/offers.js';
import { openSheet } from '../store.js';
import { finish } from '../taps.js';
import { changes } from './changes.js';
import { deeds, destinations, takers } from './deeds.js';

/**
 * @param {ObjectId} id
 * @returns {Sheet}
 */
export function cardSheet(id) {
  /** @type {string | undefined} */
  let zone;
  return (game) => {
    const card = cardOf(game, id);
    zone ??= card?.zone;
    if (!card || card.zone !== zone) return undefined;
    const counter = () => finish({ do: 'counter_spell', card: id });
    const byHand = () => finish({ do: 'by_hand', card: card.name });
    const controls = [
      card.may_counter && button('Counter this spell', counter, { class: 'strong' }),
      card.offers.length > 0 && group('Abilities', offerButtons(card)),
      card.triggers?.map((ability) =>
        button('An opponent set it off', () => finish({ do: 'trigger', object: id, ability })),
      ),
      effects(game, card, id),
      card.scripted && button('Play this card by hand', byHand, { class: 'quiet' }),
    ];
    const about = [
      stillCard(card),
      card.reason && h('p.why', {}, card.reason),
      card.by_hand && h('p.why', {}, withPips(byHandWords(card))),
    ];
    return {
      title: card.label,
      body: h('div.card-sheet', {}, h('div.column', {}, about), h('div.column', {}, controls)),
    };
  };
}

/**
 * @param {Game} game
 * @param {Card} card
 * @param {ObjectId} id
 */
function effects(game, card, id) {
  if (card.zone !== 'battlefield') return [destinations(card, id), takers(game, id)];
  return card.inert ? copies(game, card, id) : [deeds(game, card, id), changes(game, card, id)];
}

/**
 * @param {Game} game
 * @param {Card} original
 * @param {ObjectId} id
 */
function copies(game, { unfaced = [] }, id) {
  const linked = game.cards.filter((card) => card.original === id);
  const relink = (/** @type {SeatId} */ seat) =>
    button(game.seats[seat].name, () =>
      finish({ do: 'affect', objects: [id], deed: { relink: seat } }),
    );
  return [
    group(
      'Spells pass it by. Choose a copy',
      linked.map((copy) => button(copy.label, () => openSheet(cardSheet(copy.ids[0])))),
    ),
    unfaced.length > 0 && group('Bring back the copy that faced', unfaced.map(relink)),
  ];
}

/** @param {Card} card */
function byHandWords({ unread }) {
  return unread
    ? `The table carries out this part: ${unread.join(' ')}`
    : 'The table carries out this card’s text.';
}
