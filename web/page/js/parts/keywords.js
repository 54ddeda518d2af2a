// Switches for a creature's keywords: the common ones at hand, and the rest in a list.

import { words } from '../game.js';
import { group, select, toggle } from './controls.js';

const COMMON = [
  'flying',
  'reach',
  'deathtouch',
  'first-strike',
  'double-strike',
  'trample',
  'menace',
  'vigilance',
  'lifelink',
  'indestructible',
  'hexproof',
];

/**
 * @param {Game} game
 * @param {string[]} present
 * @param {(word: string, on: boolean) => unknown} set
 */
export function keywordSwitches(game, present, set) {
  const shown = [...new Set([...COMMON, ...present])];
  const others = game.keywords.filter((word) => !shown.includes(word));
  /** @type {[string, string][]} */
  const options = others.map((word) => [word, words(word)]);
  return group(
    'Keywords',
    shown.map((word) => toggle(words(word), present.includes(word), (on) => set(word, on))),
    select('Another keyword', [['', 'Another…'], ...options], '', (word) => set(word, true)),
  );
}
