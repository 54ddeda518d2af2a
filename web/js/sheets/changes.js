// The part of a card's sheet that changes its counters, size and keywords. The sheet stays open.

import { h } from '../dom.js';
import { segments, stepper } from '../parts/controls.js';
import { keywordSwitches } from '../parts/keywords.js';
import { send } from '../taps.js';

/** @type {[boolean, string][]} */
const DURATIONS = [
  [false, 'This turn'],
  [true, 'For good'],
];

/**
 * @param {Game} game
 * @param {Card} card
 * @param {ObjectId} id
 * @param {{ lasting: boolean }} change
 */
export function changes(game, card, id, change) {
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
