// What a card looks like.

import { h } from '../dom.js';
import { counterWords, passingMark, words } from '../game.js';
import { art } from './art.js';
import { icon } from './icons.js';
import { withPips } from './mana.js';

/**
 * The name of a frame in `cards.css`.
 * @param {Face} face
 */
export function frameOf(face) {
  return face.colors.length > 1 ? 'gold' : (face.colors[0] ?? 'plain');
}

/**
 * A card to look at, with nothing to tap.
 * @param {Face | Card} face
 */
export function stillCard(face) {
  return h('div.card.whole', { 'data-frame': frameOf(face) }, h('div.face', {}, faceParts(face)));
}

/** @param {Face | Card} face */
export function faceParts(face) {
  const card = 'ids' in face ? face : undefined;
  const cost = h('span.cost', {}, withPips(face.cost));
  return [
    h('span.title', {}, h('span.name', {}, face.name || 'Creature'), cost),
    h('span.picture', {}, art(face.name), card && marks(card), strength(face)),
    h('span.type', {}, card?.commander && icon('crown'), face.type_line),
    h('span.rules', {}, rules(face)),
  ];
}

/**
 * `1/1, Flying`, or `Artifact`.
 * @param {Face} face
 */
export function factWords({ pt, type_line: types, keywords }) {
  return [pt?.join('/') ?? types, ...keywords.map(words)].join(', ');
}

/** @param {Face} face */
export function strength(face) {
  return face.pt && h('span.pt', {}, face.pt.join('/'));
}

/**
 * All that is true of a card but not printed on it, in a few words each.
 * @param {Card} card
 */
export function markWords(card) {
  return [
    ...(card.tapped && card.stance !== 'attacks' ? ['Tapped'] : []),
    ...counterWords(card),
    ...card.marks,
    ...passingMark(card),
  ];
}

/** @param {Card} card */
function marks(card) {
  const count = card.ids.length > 1 ? [`×${card.ids.length}`] : [];
  const all = [...count, ...markWords(card)].map((mark) => h('span.mark', {}, mark));
  return h('span.marks', {}, all);
}

/** @param {Face} face */
function rules(face) {
  const keywords = face.keywords.map(words);
  const isKeywords = (/** @type {string} */ line) =>
    line.split(', ').every((word) => keywords.includes(words(word)));
  const lines = face.text.split('\n').filter((line) => line && !isKeywords(line));
  return [
    keywords.length > 0 && h('b', {}, keywords.join(', ')),
    lines.map((line) => h('span', {}, withPips(line))),
  ];
}
