// One part of the setup form, with the sentence that refused it, if any did.

import { h } from '../dom.js';

/** @typedef {{ refusal?: Refusal }} Refusable */

/**
 * @param {Refusable} draft
 * @param {string} field
 * @param {string} title
 * @param {Child[]} content
 */
export function panel(draft, field, title, ...content) {
  const props = { key: field, 'data-field': field };
  return h('section.panel', props, h('h2', {}, title), content, fault(draft, field));
}

/**
 * @param {Refusable} draft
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
