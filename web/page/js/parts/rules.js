// A card's rules text, with the lines that the table carries out marked as such.

import { h } from '../dom.js';
import { words } from '../game.js';
import { withPips } from './mana.js';

/**
 * What is printed on the card, or else what its script says.
 * @param {Face} face
 */
export function textOf({ oracle, text }) {
  return oracle ?? text;
}

/**
 * The lines of its text, but for those that only list its keywords.
 * @param {Face} face
 */
export function abilityLines(face) {
  const keywords = face.keywords.map(words);
  const isKeywords = (/** @type {string} */ line) =>
    line.split(', ').every((word) => keywords.includes(words(word)));
  const lines = textOf(face).split('\n');
  return lines.filter((line) => line && !isKeywords(line));
}

/** @param {Face | Card} face */
export function rules(face) {
  const lines = abilityLines(face);
  const byHand = 'ids' in face ? linesByHand(face, lines) : [];
  const line = (/** @type {string} */ text) =>
    byHand.includes(text)
      ? h('span.by-hand', {}, h('b', {}, 'By hand '), withPips(text))
      : h('span', {}, withPips(text));
  return h(
    'span.rules',
    {},
    face.keywords.length > 0 && h('b', {}, face.keywords.map(words).join(', ')),
    // The table may also have to keep a rule that is not printed.
    [...lines, ...byHand.filter((text) => !lines.includes(text))].map(line),
  );
}

/**
 * @param {Card} card
 * @param {string[]} all
 */
function linesByHand({ by_hand: byHand, unread }, all) {
  return unread?.flatMap((text) => text.split('\n')) ?? (byHand ? all : []);
}
