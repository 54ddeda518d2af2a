// The part of a card's sheet that changes its counters, size and keywords. The sheet stays open.

import { h } from '../dom.js';
import { passingChanges } from '../game.js';
import { button, group, stepper } from '../parts/controls.js';
import { keywordSwitches } from '../parts/keywords.js';
import { send } from '../taps.js';

/**
 * A change lasts for this turn, and is then listed with a button that makes it last for good.
 * @param {Game} game
 * @param {Card} card
 * @param {ObjectId} id
 */
export function changes(game, card, id) {
  const apply = (/** @type {Deed} */ deed) =>
    send({ do: 'affect', objects: [id], deed }, { repeatable: true });
  const counters = card.counters.map(({ kind, count }) =>
    stepper(`${kind} counters`, count, (by) => apply({ counters: { kind, by } })),
  );
  const keeps = passingChanges(card).map(([change, deed]) =>
    button(`${change} for good`, () => apply(deed), { class: 'tinted' }),
  );
  return [
    h('div.steppers', { key: 'counters' }, counters),
    card.pt && [
      h(
        'div.steppers',
        {},
        stepper('Power', card.pt[0], (power) => apply({ pump: { power } })),
        stepper('Toughness', card.pt[1], (toughness) => apply({ pump: { toughness } })),
      ),
      keywordSwitches(game, card.keywords, (word, on) =>
        apply({ keyword: { word, on, lasting: false } }),
      ),
    ],
    keeps.length > 0 && group('These end with the turn, unless you keep them', keeps),
  ];
}
