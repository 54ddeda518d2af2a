// Buttons, steppers and the other controls that every screen uses.

import { h } from '../dom.js';
import { icon } from './icons.js';

/** The props of a control on which every tap counts, however quick: see `shield.js`. */
export const COUNTS = { 'data-counts': true };

/**
 * @param {Child} label
 * @param {() => unknown} onclick
 * @param {Props} [props]
 */
export function button(label, onclick, props = {}) {
  return h('button.button', { type: 'button', onclick, ...props }, label);
}

/**
 * @param {Parameters<typeof icon>[0]} name
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Props} [props]
 */
export function iconButton(name, label, onclick, props = {}) {
  const named = { type: 'button', 'aria-label': label, title: label, onclick };
  return h('button.icon-button', { ...named, ...props }, icon(name));
}

/**
 * @param {Child} label
 * @param {boolean} on
 * @param {(on: boolean) => unknown} set
 */
export function toggle(label, on, set) {
  return button(label, () => set(!on), { 'aria-pressed': on });
}

/**
 * @param {string} label
 * @param {number | string} value
 * @param {(by: number) => unknown} change
 * @param {object} [extras]
 * @param {number} [extras.leap] Adds buttons for a larger step.
 * @param {string} [extras.hue]
 * @param {boolean} [extras.bare] Leaves the label to a heading nearby.
 */
export function stepper(label, value, change, { leap, hue, bare } = {}) {
  const leapBy = (/** @type {number} */ by) =>
    button(by < 0 ? `−${-by}` : `+${by}`, () => change(by), {
      ...COUNTS,
      'aria-label': `${label}: ${Math.abs(by)} ${by < 0 ? 'less' : 'more'}`,
    });
  return h(
    'div.stepper',
    { role: 'group', 'aria-label': label, 'data-hue': hue, key: label, class: bare && 'bare' },
    !bare && h('span.stepper-label', {}, label),
    !!leap && leapBy(-leap),
    iconButton('minus', `${label}: less`, () => change(-1), COUNTS),
    h('output', {}, value),
    iconButton('plus', `${label}: more`, () => change(1), COUNTS),
    !!leap && leapBy(leap),
  );
}

/**
 * One of a few.
 * @template T
 * @param {string} label
 * @param {[T, string][]} options Each value with its label.
 * @param {T} chosen
 * @param {(value: T) => unknown} choose
 */
export function segments(label, options, chosen, choose) {
  const segment = (/** @type {[T, string]} */ [value, text]) =>
    button(text, () => choose(value), { 'aria-pressed': value === chosen });
  return h('div.segments', { role: 'group', 'aria-label': label }, options.map(segment));
}

/**
 * One of many.
 * @param {string} label
 * @param {[string, string][]} options Each value with its label.
 * @param {string} chosen
 * @param {(value: string) => unknown} choose
 */
export function select(label, options, chosen, choose) {
  return h(
    'select',
    { 'aria-label': label, value: chosen, onchange: withValue(choose) },
    options.map(([value, text]) => h('option', { value }, text)),
  );
}

/**
 * @param {string} label
 * @param {string} value
 * @param {(value: string) => unknown} set
 * @param {string} placeholder
 */
export function textField(label, value, set, placeholder) {
  const hints = { placeholder, autocomplete: 'off', maxlength: 500 };
  return h('input', {
    type: 'text',
    'aria-label': label,
    value,
    oninput: withValue(set),
    ...hints,
  });
}

/**
 * A handler that is given what its field holds.
 * @param {(value: string) => unknown} use
 */
export function withValue(use) {
  return (/** @type {Event} */ event) => use(/** @type {HTMLInputElement} */ (event.target).value);
}

/**
 * Controls under a small heading.
 * @param {string} title
 * @param {Child[]} controls
 */
export function group(title, ...controls) {
  return h('section.group', { key: title }, h('h3', {}, title), h('div.row', {}, controls));
}

/**
 * @param {number} number
 * @param {number} least
 * @param {number} [most]
 */
export function clamp(number, least, most = Infinity) {
  return Math.max(least, Math.min(most, number));
}
