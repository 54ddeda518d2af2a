// The sentences in which the game is told. A tap on a line that stands for several shows them.

import { h } from '../dom.js';
import { memoized } from '../memo.js';
import { withPips } from './mana.js';

/** @param {Line[]} all */
export function lines(all) {
  /** @type {Line[][]} */
  const passages = [];
  for (const each of all) {
    if (each.folded) passages.at(-1)?.push(each);
    else passages.push([each]);
  }
  return passages.map((each) => passage(each));
}

const passage = memoized((/** @type {Line[]} */ [lead, ...folded]) => {
  if (folded.length === 0) return line('p', lead);
  const sentences = folded.map((each) => line('p', { ...each, fresh: false }));
  const props = { key: lead.text, 'data-tone': lead.tone, ontoggle: bringIntoSight };
  return h('details.passage', props, line('summary', lead), sentences);
});

/** @param {Event} event */
function bringIntoSight({ target }) {
  if (target instanceof HTMLDetailsElement && target.open)
    target.scrollIntoView({ block: 'nearest' });
}

/**
 * @param {string} tag
 * @param {Line} line
 */
function line(tag, { text, tone, fresh }) {
  // A decision ends with the id of the rule that made it.
  const [, sentence = text, rule] = text.match(/^(.*) \[([\w-]+)\]$/s) ?? [];
  const said = h('span', {}, withPips(sentence), rule && [' ', h('span.rule', {}, rule)]);
  return h(`${tag}.line`, { key: text, 'data-tone': tone, 'data-fresh': fresh }, said);
}
