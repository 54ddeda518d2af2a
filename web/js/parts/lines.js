// The sentences in which the game is told.

import { h } from '../dom.js';
import { memoized } from '../memo.js';
import { withPips } from './mana.js';

const line = memoized((/** @type {Line} */ { text, tone, fresh }) => {
  // A decision ends with the id of the rule that made it.
  const [, sentence = text, rule] = text.match(/^(.*) \[([\w-]+)\]$/s) ?? [];
  const props = { key: text, 'data-tone': tone, 'data-fresh': fresh };
  return h('p.line', props, withPips(sentence), rule && [' ', h('span.rule', {}, rule)]);
});

/** @param {Line[]} all */
export function lines(all) {
  return all.map((each) => line(each));
}
