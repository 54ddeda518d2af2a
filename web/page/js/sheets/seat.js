// Every number that belongs to a seat.

import { h } from '../dom.js';
import { hue, words } from '../game.js';
import { button, group, stepper } from '../parts/controls.js';
import { openSheet } from '../store.js';
import { adjust, finish } from '../taps.js';
import { attackSheet } from './attack.js';
import { consultSheet } from './consult.js';
import { demandSheet } from './demand.js';
import { reportSheet } from './reports.js';
import { zonesSheet } from './zones.js';

/**
 * @param {SeatId} id
 * @returns {Sheet}
 */
export function seatSheet(id) {
  const change = (/** @type {Tally} */ tally) => (/** @type {number} */ by) =>
    adjust(id, tally, by);

  return (game) => {
    const seat = game.seats[id];
    const commanderDamage = seat.commander_damage.flatMap(({ from, amount, partners }) => {
      const [whose, look] = [`From ${game.seats[from].name}`, { leap: 5, hue: hue(game, from) }];
      const each = partners?.map((it) =>
        stepper(`${whose}’s ${it.label}`, it.amount, change({ commander: it.card }), look),
      );
      return each ?? [stepper(whose, amount, change({ commander_damage: from }), look)];
    });
    const facts = seat.facts.map(({ name, value }) =>
      stepper(words(name), value ?? '?', change({ fact: name })),
    );
    const counters = seat.counters.map(({ name, value }) =>
      stepper(words(name), value, change({ counters: name })),
    );
    const objects = game.cards
      .filter((card) => card.controller === id && card.pt && !card.inert)
      .filter((card) => card.zone === 'battlefield')
      .flatMap((card) => card.ids);
    const toAll = (/** @type {string} */ label, /** @type {Deed} */ deed) =>
      objects.length > 0 && button(label, () => finish({ do: 'affect', objects, deed }));

    return {
      title: seat.name,
      body: [
        seat.marks.length > 0 && h('p', {}, words(seat.marks.join(', '))),
        h(
          'div.steppers.tall',
          {},
          stepper('Life', seat.life, change('life'), { leap: 5 }),
          stepper('Poison', seat.poison, change('poison'), { leap: 5 }),
          counters,
        ),
        group(
          'Commander damage, which costs life too',
          h('div.steppers.tall', {}, commanderDamage),
        ),
        !seat.bot &&
          h(
            'div.steppers',
            {},
            stepper('Attack tax', seat.attack_tax, change('attack_tax')),
            facts,
          ),
        !seat.out &&
          h(
            'div.row.even',
            {},
            !seat.bot && button('Cast, fog, extra turn…', () => openSheet(reportSheet(id))),
            seat.bot && botButtons(game, id),
            toAll('Tap all', 'tap'),
            toAll('Untap all', 'untap'),
            id !== game.active &&
              button('Play on to this turn', () => finish({ do: 'turn', seat: id })),
            !seat.marks.includes('monarch') &&
              button('Make monarch', () => finish({ do: 'crown', seat: id })),
            button('Concede', () => finish({ do: 'concede', seat: id }), { class: 'danger' }),
          ),
      ],
    };
  };
}

/**
 * @param {Game} game
 * @param {SeatId} id
 */
function botButtons(game, id) {
  const mayBeSent = game.cards.some((card) => card.controller === id && card.defenders);
  return [
    button('Vote, pay, choose…', () => openSheet(consultSheet(id))),
    mayBeSent && button('Order its attack', () => openSheet(attackSheet())),
    // The bot whose cards are shown large has these beside them.
    id !== game.bot && [
      button('Its zones', () => openSheet(zonesSheet(id))),
      button('Mill, discard…', () => openSheet(demandSheet(id))),
    ],
  ];
}
