// A card in full, and all that a person's spell may do to it.

import { h } from '../dom.js';
import { bears, cardOf } from '../game.js';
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
      attachments(game, card),
      effects(game, card, id),
      card.scripted && button('Play this card by hand', byHand, { class: 'quiet' }),
    ];
    const about = [
      stillCard(card),
      card.reason && h('p.why', {}, card.reason),
      card.by_hand && h('p.why', {}, 'The table carries out what is marked “By hand”.'),
      card.oracle !== undefined && card.text && asScripted(card),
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
  if (card.zone === 'hidden') return undefined;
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
    group('Spells pass it by. Choose a copy', linked.map(cardButton)),
    unfaced.length > 0 && group('Bring back the copy that faced', unfaced.map(relink)),
  ];
}

/**
 * A way to each Aura and Equipment that it bears, and to its own bearer.
 * @param {Game} game
 * @param {Card} card
 */
function attachments(game, card) {
  const original = card.original === undefined ? card : (cardOf(game, card.original) ?? card);
  const borne = game.cards.filter((other) => bears(card, other) || bears(original, other));
  const bearer = card.bearer === undefined ? undefined : cardOf(game, card.bearer);
  return [
    borne.length > 0 && group('It bears', borne.map(cardButton)),
    bearer && group('It is attached to', cardButton(bearer)),
  ];
}

/**
 * A script may depart from the printed text, as a house rule does.
 * @param {Card} card
 */
function asScripted({ text }) {
  const summary = h('summary', {}, 'As its script has it');
  return h('details.scripted', {}, summary, h('p', {}, withPips(text)));
}

/** @param {Card} card */
function cardButton({ label, ids }) {
  return button(label, () => openSheet(cardSheet(ids[0])));
}
