// How hard each bot plays. A difficulty only fills in rules, so the one that shows is the one they match.

import { h } from '../dom.js';
import { words } from '../game.js';
import { segments } from '../parts/controls.js';
import { valueOf } from './draft.js';
import { help, panel } from './panel.js';

/** @import { BotDraft, Draft } from './draft.js' */

const NONE = 'none';
const AS_WRITTEN = 'It plays by the house rules, as they are written.';
const OWN_MIX = 'It plays by your own mix of rules.';

/**
 * @param {Setup} setup
 * @param {Draft} draft
 */
export function difficultyPanel(setup, { bots }) {
  if (setup.difficulties.length === 0) return undefined;
  const several = bots.length > 1;
  /** @type {[Difficulty | undefined, string][]} */
  const options = setup.difficulties.map((it) => [it, title(it)]);
  const row = (/** @type {BotDraft} */ bot, /** @type {number} */ place) =>
    h(
      'div.difficulty',
      { key: place },
      several && h('h3', {}, bot.name),
      segments(
        several ? `How hard ${bot.name} plays` : 'How hard',
        options,
        difficultyOf(setup, bot),
        (chosen) => Object.assign(bot.choices, chosen?.values),
      ),
    );
  const meaning = (/** @type {Difficulty | undefined} */ it) => {
    const said = it ? (it.name === NONE ? AS_WRITTEN : it.help) : OWN_MIX;
    return help(several && it ? `${title(it)}: ${said}` : said);
  };
  const inUse = new Set(bots.map((bot) => difficultyOf(setup, bot)));
  return panel('difficulty', 'How hard?', bots.map(row), [...inUse].map(meaning));
}

/**
 * Of two that are alike, it is the one with a name.
 * @param {Setup} setup
 * @param {BotDraft} bot
 */
export function difficultyOf({ difficulties, choices }, bot) {
  const matches = (/** @type {Difficulty} */ { values }) =>
    choices.every((it) => !Object.hasOwn(values, it.key) || values[it.key] === valueOf(bot, it));
  return difficulties.filter(matches).at(-1);
}

/** @param {Difficulty} difficulty */
function title({ name }) {
  return name === NONE ? 'House rules' : words(name);
}
