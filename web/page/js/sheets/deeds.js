// The part of a card's sheet that does one thing to it, and closes the sheet.

import { h } from '../dom.js';
import { hue, people } from '../game.js';
import { button, group, select } from '../parts/controls.js';
import { finish } from '../taps.js';

const DAMAGE = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
/** @type {[Zone, string][]} */
const DESTINATIONS = [
  ['battlefield', 'Battlefield'],
  ['hand', 'Hand'],
  ['library', 'Top of library'],
  ['graveyard', 'Graveyard'],
  ['exile', 'Exile'],
];

/**
 * @param {Child} label
 * @param {ObjectId} id
 * @param {Deed} deed
 * @param {Props} [props]
 */
function deedButton(label, id, deed, props) {
  return button(label, () => finish({ do: 'affect', objects: [id], deed }), props);
}

/**
 * @param {Card} card
 * @param {ObjectId} id
 */
export function destinations(card, id) {
  const others = DESTINATIONS.filter(([zone]) => zone !== card.zone);
  return group(
    'Move it to',
    others.map(([zone, label]) => deedButton(label, id, { move: zone })),
  );
}

/**
 * @param {Game} game
 * @param {ObjectId} id
 */
export function takers(game, id) {
  const living = people(game).filter((seat) => !seat.out);
  return group(
    'Onto the battlefield for',
    living.map((seat) => deedButton(seat.name, id, { take: seat.id })),
  );
}

/**
 * @param {Game} game
 * @param {Card} card
 * @param {ObjectId} id
 */
export function deeds(game, card, id) {
  const others = people(game).filter((seat) => !seat.out && seat.id !== card.controller);
  const byEach = (/** @type {(seat: SeatId) => Deed} */ deed, /** @type {string} */ verb) =>
    others.map((seat) =>
      deedButton(seat.name, id, deed(seat.id), {
        'aria-label': `${seat.name} ${verb} it`,
        'data-hue': hue(game, seat.id),
        class: 'tinted',
      }),
    );
  const damage = (/** @type {number} */ amount) =>
    deedButton(amount, id, { damage: amount }, { 'aria-label': `${amount} damage` });
  return [
    h(
      'div.deeds',
      {},
      deedButton('Destroy', id, 'destroy'),
      deedButton('Exile', id, { move: 'exile' }),
      deedButton('Bounce', id, { move: 'hand' }),
      card.tapped ? deedButton('Untap', id, 'untap') : deedButton('Tap', id, 'tap'),
      deedButton('Sacrifice', id, 'sacrifice'),
      deedButton('To library', id, { move: 'library' }),
      deedButton('Remove', id, 'forget'),
      card.turns_over && deedButton('Turn over', id, 'turn_over'),
    ),
    card.pt && group('Damage', h('div.amounts', {}, DAMAGE.map(damage))),
    h(
      'div.row.apart',
      {},
      group(
        'Stolen by',
        byEach((steal) => ({ steal }), 'steals'),
      ),
      card.pt &&
        group(
          'Goaded by',
          byEach((goad) => ({ goad }), 'goads'),
        ),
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
