// The parts that the setup's form is made of.

import { h } from '../dom.js';
import { icon } from '../parts/icons.js';

/**
 * @param {string} field
 * @param {string} title
 * @param {Child[]} content
 */
export function panel(field, title, ...content) {
  return h('section.panel', { key: field, 'data-field': field }, h('h2', {}, title), content);
}

/**
 * A panel that shows only its title and its gist until it is tapped.
 * @param {string} title
 * @param {string} gist
 * @param {Child} content
 * @param {Props} [props]
 */
export function fold(title, gist, content, props = {}) {
  const summary = h('summary', {}, h('span', {}, h('h2', {}, title), h('span.help', {}, gist)));
  return h('details.panel', { key: title, ...props }, summary, h('div.folded', {}, content));
}

/**
 * Something to switch on or off, with what that means below it.
 * @param {string} label
 * @param {boolean} on
 * @param {((on: boolean) => unknown) | undefined} set With none, it cannot be changed.
 * @param {Child[]} meaning
 */
export function tick(label, on, set, ...meaning) {
  const props = { type: 'button', 'aria-pressed': on, disabled: !set, onclick: () => set?.(!on) };
  const box = h('span.tick-box', {}, on && icon('check'));
  return h('div.tick', { key: label }, h('button', props, box, label), meaning);
}

/**
 * The sentence that refused this field, if one did.
 * @param {{ refusal?: Refusal }} draft
 * @param {string | undefined} field
 */
export function fault({ refusal }, field) {
  return refusal && refusal.field === field && h('p.fault', { role: 'alert' }, refusal.message);
}

/**
 * @param {string} text Words in backticks are the names of other values.
 * @param {string} [selector]
 */
export function help(text, selector = 'p.help') {
  const parts = text.split('`').map((part, place) => (place % 2 ? h('i', {}, part) : part));
  return h(selector, {}, parts);
}

/**
 * `1 card`, `2 cards`.
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** @param {number} seconds Since 1970. */
export function day(seconds) {
  return new Date(seconds * 1000).toLocaleDateString([], { dateStyle: 'medium' });
}
