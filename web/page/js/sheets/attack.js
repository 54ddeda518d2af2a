// Picks the creatures of whoever's turn it is, and what they attack.

import { hue } from '../game.js';
import { button, segments } from '../parts/controls.js';
import { finish } from '../taps.js';
import { chipPicker } from './picker.js';

/** @typedef {{ label: string, defender: SeatId, planeswalker?: ObjectId }} Aim */

/**
 * For a bot, the first order replaces the attack that it chose, and later ones add to it.
 * @returns {Sheet}
 */
export function attackSheet() {
  /** @type {Set<ObjectId>} */
  const picked = new Set();
  let place = 0;
  return (game) => {
    const [attacker, aims] = [game.seats[game.active], aimsOf(game)];
    const aim = aims[place] ?? aims[0];
    if (!aim) return undefined;
    const { label, ...where } = aim;
    const ableCards = game.cards.filter((card) => card.defenders?.includes(aim.defender));
    const able = ableCards.flatMap((card) => card.ids);
    const attackers = able.filter((id) => picked.has(id));
    const attack = (/** @type {ObjectId[]} */ ids) => () =>
      finish({ do: 'attack', attackers: ids, ...where });
    /** @type {[number, string][]} */
    const options = aims.map((it, at) => [at, it.label]);
    return {
      title: `${attacker.name} attacks ${label === 'Bot' ? 'the bot' : label}`,
      body: [
        aims.length > 1 && segments('What is attacked', options, place, (at) => (place = at)),
        chipPicker(game, game.active, able, picked),
      ],
      footer: [
        attacker.bot && button('Keep all at home', attack([])),
        button('Attack with all', attack(able)),
        button(`Attack with ${attackers.length}`, attack(attackers), {
          class: 'primary',
          'data-hue': hue(game, game.active),
          disabled: attackers.length === 0,
        }),
      ],
    };
  };
}

/**
 * The seats that something may attack, each followed by its planeswalkers.
 * @param {Game} game
 * @returns {Aim[]}
 */
function aimsOf(game) {
  const open = game.seats.filter(({ id }) => game.cards.some((it) => it.defenders?.includes(id)));
  return open.flatMap(({ id, name }) => [
    { label: name, defender: id },
    ...game.cards
      .filter((card) => card.planeswalker && card.controller === id)
      .map((card) => ({ label: card.label, defender: id, planeswalker: card.ids[0] })),
  ]);
}
