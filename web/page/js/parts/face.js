// What a card looks like: its picture with what has changed beside it, or else a drawn face.

import { h } from '../dom.js';
import { counterWords, loyalty, passingMark, words } from '../game.js';
import { art } from './art.js';
import { icon } from './icons.js';
import { withPips } from './mana.js';
import { hasPicture, picture } from './picture.js';
import { rules } from './rules.js';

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
  const frame = { 'data-frame': frameOf(face) };
  return hasPicture(face)
    ? h('div.still', frame, picture(face), caption(face))
    : h('div.card.whole', frame, h('div.face', {}, drawnFace(face)));
}

/** @param {Face | Card} face */
export function drawnFace(face) {
  const card = 'ids' in face ? face : undefined;
  const cost = h('span.cost', {}, withPips(face.cost));
  return [
    h('span.title', {}, h('span.name', {}, face.name || 'Creature'), cost),
    h('span.picture', {}, art(face.name), card && marks(card), strength(face)),
    h('span.type', {}, card?.commander && icon('crown'), face.type_line),
    rules(face),
  ];
}

/**
 * What goes beside a picture: the card as it is now, and its text where there is room.
 * @param {Face | Card} face
 */
export function caption(face) {
  const card = 'ids' in face ? face : undefined;
  const notes = card ? [...(card.commander ? ['Commander'] : []), ...markWords(card)] : [];
  return h('div.caption', {}, size(face), h('span.notes', {}, notes.join(' · ')), rules(face));
}

/**
 * `1/1, Flying`, or `Artifact`.
 * @param {Face} face
 */
export function factWords({ pt, type_line: types, keywords }) {
  return [pt?.join('/') ?? types, ...keywords.map(words)].join(', ');
}

/**
 * Its strength, and how many of it there are.
 * @param {Face | Card} face
 */
export function size(face) {
  const count = 'ids' in face ? face.ids.length : 1;
  return h('span.size', {}, strength(face), count > 1 && h('span.count', {}, `×${count}`));
}

/**
 * Its power and toughness, or else its loyalty.
 * @param {Face | Card} face
 */
function strength(face) {
  if (face.pt) return h('span.pt', {}, face.pt.join('/'));
  const left = 'ids' in face ? loyalty(face) : undefined;
  const spoken = { role: 'img', 'aria-label': `${left} loyalty` };
  return left !== undefined && h('span.loyalty', spoken, left);
}

/**
 * All that is true of a card but not printed on it, in a few words each.
 * @param {Card} card
 */
export function markWords(card) {
  const hasBadge = !card.pt && loyalty(card) !== undefined;
  const counters = card.counters.filter(({ kind }) => !(hasBadge && kind === 'loyalty'));
  return [
    ...(card.tapped && card.stance !== 'attacks' ? ['Tapped'] : []),
    ...counterWords({ counters }),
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
