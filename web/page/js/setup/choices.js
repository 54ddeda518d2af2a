// The choices that the scripts declare, whatever they are.

import { h } from '../dom.js';
import { words } from '../game.js';
import { clamp, segments, stepper } from '../parts/controls.js';
import { valueOf } from './draft.js';
import { fold, help } from './panel.js';

/** @import { BotDraft, Draft } from './draft.js' */

/** @type {[Value, string][]} */
const FLAG = [
  [false, 'Off'],
  [true, 'On'],
];

/**
 * The methods, then the options, of the bot that is shown.
 * @param {Setup} setup
 * @param {Draft} draft
 */
export function rulesFold({ choices }, { bots, shown }) {
  const bot = bots[shown];
  const all = [...choices].sort((a, b) => Number(a.optional) - Number(b.optional));
  const inForce = all
    .filter((choice) => valueOf(bot, choice) !== choice.default)
    .map((choice) => `${words(choice.key)}: ${inWords(valueOf(bot, choice))}`);
  const option = (/** @type {Choice} */ choice) =>
    h(
      'div.option',
      { key: choice.key },
      h('h3', {}, words(choice.key)),
      help(choice.help),
      control(bot, choice),
    );
  return fold(
    `Methods and optional rules${bots.length > 1 ? ` of ${bot.name}` : ''}`,
    inForce.join(' · ') || 'All at their defaults',
    h('div.option-list', {}, all.map(option)),
    { key: 'rules' },
  );
}

/**
 * A name in words. One that the help writes with capitals inside it, as an abbreviation, keeps them.
 * @param {string} name
 * @param {Alternative[]} alternatives
 */
function spelt(name, alternatives) {
  const marked = alternatives.flatMap((it) => it.help.match(/\b\w+[A-Z]\w*/g) ?? []);
  const respell = (/** @type {string} */ word) =>
    marked.find((it) => it.toLowerCase() === word.toLowerCase()) ?? word;
  return words(name).replace(/\w+/g, respell);
}

/** @param {Value} value */
function inWords(value) {
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  return typeof value === 'number' ? value : words(value).toLowerCase();
}

/**
 * @param {BotDraft} draft
 * @param {Choice} choice
 */
function control(draft, choice) {
  const { key, range } = choice;
  const value = valueOf(draft, choice);
  const set = (/** @type {Value} */ chosen) => (draft.choices[key] = chosen);
  if (range === 'flag') return segments(words(key), FLAG, value, set);
  if ('number' in range) {
    const { least, most } = range.number;
    const change = (/** @type {number} */ by) => set(clamp(Number(value) + by, least, most));
    return stepper(words(key), Number(value), change, { leap: 5, bare: true });
  }
  /** @type {[Value, string][]} */
  const options = range.one_of.map(({ name }) => [name, spelt(name, range.one_of)]);
  const meaning = range.one_of.find(({ name }) => name === value)?.help;
  return [segments(words(key), options, value, set), meaning && help(meaning, 'p.meaning')];
}
