// A card in full, and all that a person's spell may do to it.

import { h } from '../dom.js';
import { cardOf, hue, people } from '../game.js';
import { button, group, segments, select, stepper } from '../parts/controls.js';
import { stillCard } from '../parts/face.js';
import { keywordSwitches } from '../parts/keywords.js';
import { openSheet } from '../store.js';
import { offerButtons } from '../parts/offers.js';
import { finish, send } from '../taps.js';

const DAMAGE = [1, 2, 3, 4, 5, 10];
const DESTINATIONS = {
  battlefield: 'Battlefield',
  hand: 'Hand',
  library: 'Top of library',
  graveyard: 'Graveyard',
  exile: 'Exile',
};
/** @type {[boolean, string][]} */
const DURATIONS = [
  [false, 'This turn'],
  [true, 'For good'],
];

/**
 * @param {ObjectId} id
 * @returns {Sheet}
 */
export function cardSheet(id) {
  const change = { lasting: false };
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
      zone !== 'battlefield' && destinations(card, id),
      zone === 'battlefield' && card.inert && copies(game, id),
      zone === 'battlefield' &&
        !card.inert && [deeds(game, card, id), changes(game, card, id, change)],
      card.scripted && button('Play this card by hand', byHand, { class: 'quiet' }),
    ];
    const about = [
      stillCard(card),
      card.reason && h('p.why', {}, card.reason),
      card.by_hand && h('p.why', {}, 'The table carries out this card’s text.'),
    ];
    return {
      title: card.label,
      body: h('div.card-sheet', {}, h('div.column', {}, about), h('div.column', {}, controls)),
    };
  };
}

/**
 * @param {Child} label
 * @param {ObjectId} id
 * @param {unknown} deed
 * @param {Props} [props]
 */
function deedButton(label, id, deed, props) {
  return button(label, () => finish({ do: 'affect', objects: [id], deed }), props);
}

/**
 * @param {Card} card
 * @param {ObjectId} id
 */
function destinations(card, id) {
  const others = Object.entries(DESTINATIONS).filter(([zone]) => zone !== card.zone);
  return group(
    'Move it to',
    others.map(([zone, label]) => deedButton(label, id, { move: zone })),
  );
}

/**
 * @param {Game} game
 * @param {ObjectId} id
 */
function copies(game, id) {
  const linked = game.cards.filter((card) => card.original === id);
  return group(
    'Spells pass it by. Choose a copy',
    linked.map((copy) => button(copy.label, () => openSheet(cardSheet(copy.ids[0])))),
  );
}

/**
 * @param {Game} game
 * @param {Card} card
 * @param {ObjectId} id
 */
function deeds(game, card, id) {
  const others = people(game).filter((seat) => !seat.out && seat.id !== card.controller);
  const byEach = (/** @type {string} */ deed, /** @type {string} */ verb) =>
    others.map((seat) =>
      deedButton(
        seat.name,
        id,
        { [deed]: seat.id },
        {
          'aria-label': `${seat.name} ${verb} it`,
          'data-hue': hue(game, seat.id),
          class: 'tinted',
        },
      ),
    );
  const damage = (/** @type {number} */ amount) =>
    deedButton(amount, id, { damage: amount }, { 'aria-label': `${amount} damage` });
  return [
    h(
      'div.row.even',
      {},
      deedButton('Destroy', id, 'destroy'),
      deedButton('Exile', id, { move: 'exile' }),
      deedButton('Bounce', id, { move: 'hand' }),
      card.tapped ? deedButton('Untap', id, 'untap') : deedButton('Tap', id, 'tap'),
      deedButton('Sacrifice', id, 'sacrifice'),
      deedButton('To library', id, { move: 'library' }),
      deedButton('Remove', id, 'forget'),
    ),
    card.pt && group('Damage', DAMAGE.map(damage)),
    h(
      'div.row.apart',
      {},
      group('Stolen by', byEach('steal', 'steals')),
      card.pt && group('Goaded by', byEach('goad', 'goads')),
    ),
    card.attaches && attachment(game, id),
  ];
}

/**
 * @param {Game} game
 * @param {ObjectId} id
 */
function attachment(game, id) {
  const hosts = game.cards.filter((card) => card.zone === 'battlefield' && card.ids[0] !== id);
  /** @type {[string, string][]} */
  const options = hosts.map((card) => [
    String(card.ids[0]),
    `${game.seats[card.controller].name}’s ${card.label}`,
  ]);
  return select('Attach to', [['', 'Attach to…'], ...options], '', (host) =>
    finish({ do: 'affect', objects: [id], deed: { attach: Number(host) } }),
  );
}

/**
 * @param {Game} game
 * @param {Card} card
 * @param {ObjectId} id
 * @param {{ lasting: boolean }} change
 */
function changes(game, card, id, change) {
  const apply = (/** @type {object} */ deed) =>
    send({ do: 'affect', objects: [id], deed }, { repeatable: true });
  const { lasting } = change;
  const counters = card.counters.map(({ kind, count }) =>
    stepper(`${kind} counters`, count, (by) => apply({ counters: { kind, by } })),
  );
  return [
    h('div.steppers', { key: 'counters' }, counters),
    card.pt && [
      segments('How long a change lasts', DURATIONS, lasting, (it) => (change.lasting = it)),
      h(
        'div.steppers',
        {},
        stepper('Power', card.pt[0], (power) => apply({ pump: { power, lasting } })),
        stepper('Toughness', card.pt[1], (toughness) => apply({ pump: { toughness, lasting } })),
      ),
      keywordSwitches(game, card.keywords, (word, on) => apply({ keyword: { word, on, lasting } })),
    ],
  ];
}
