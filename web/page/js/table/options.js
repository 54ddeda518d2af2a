// What a prompt offers besides its large button, in the order in which it matters.

import { blockerWords, hasBlocksToChoose, people, words } from '../game.js';
import { attackSheet } from '../sheets/attack.js';
import { blockSheet } from '../sheets/picker.js';
import { recordSheet } from '../sheets/record.js';
import { openSheet } from '../store.js';

/** @typedef {{ label: string, act: () => unknown, wide?: boolean }} Option */

/**
 * @param {Game} game
 * @param {(request: Tap) => unknown} send
 * @returns {Option[]}
 */
export function options(game, send) {
  const opens = (/** @type {string} */ label, /** @type {() => Sheet} */ sheet) => ({
    label,
    act: () => openSheet(sheet()),
  });
  const attack = people(game).length === game.seats.length - 1 ? 'Attack the bot' : 'Attack a bot';
  const mayRedirect =
    game.cards.some((card) => card.stance === 'attacks') &&
    game.cards.some((card) => card.defenders);
  return [
    ...(game.cards.some((card) => card.may_attack) ? [opens(attack, attackSheet)] : []),
    ...game.prompt.options.map(({ label, request }) => ({ label, act: () => send(request) })),
    ...overrulings(game),
    ...(mayRedirect ? [opens('Change its attack', attackSheet)] : []),
    ...(game.prompt.kind === 'ended' ? [opens('Life chart', recordSheet)] : []),
  ];
}

/**
 * A way to change the bot's block of each attacker. Those that would read alike are numbered.
 * @param {Game} game
 */
function overrulings(game) {
  const cards = game.cards.filter(
    (card) => !game.seats[card.controller].bot && hasBlocksToChoose(card),
  );
  const names = cards.map(({ label, name, pt, keywords, commander, ids }) =>
    [
      ids.length > 1 && `${ids.length} ×`,
      label,
      name && pt?.join('/'),
      commander && 'commander',
      ...keywords.map((word) => words(word).toLowerCase()),
    ]
      .filter(Boolean)
      .join(' '),
  );
  return cards.map((card, place) => {
    const name = names[place];
    const number = names.slice(0, place + 1).filter((it) => it === name).length;
    const which = names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} no. ${number}`;
    const block = card.blocked ? `blocked by ${blockerWords(game, card)}` : 'unblocked';
    return {
      label: `Change: ${which}, ${block}`,
      act: () => openSheet(blockSheet(card)),
      wide: true,
    };
  });
}
