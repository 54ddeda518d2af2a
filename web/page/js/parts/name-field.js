// A field for a card's name, completed from the cards that the server knows.

import { ask } from '../connection.js';
import { h } from '../dom.js';
import { whileWaiting } from '../store.js';
import { withValue } from './controls.js';

/** @type {string[]} */
let completions = [];
let latest = '';
/** @type {{ name: string, card?: Face }} */
let looked = { name: '' };

/**
 * @param {string} label
 * @param {string} name
 * @param {(name: string) => void} set
 */
export function nameField(label, name, set) {
  const oninput = withValue((typed) => {
    set(typed);
    whileWaiting(() => complete(typed));
  });
  const hints = { list: 'card-names', autocomplete: 'off', placeholder: label, maxlength: 150 };
  return [
    h('input', { type: 'text', 'aria-label': label, value: name, oninput, ...hints }),
    h(
      'datalist',
      { id: 'card-names' },
      completions.map((value) => h('option', { value })),
    ),
  ];
}

/**
 * The known permanent with this whole name, once the server has said so.
 * @param {string} name
 */
export function cardNamed(name) {
  if (looked.name !== name) {
    const lookUp = (looked = /** @type {typeof looked} */ ({ name }));
    const path = `card?name=${encodeURIComponent(name)}`;
    if (name.trim())
      whileWaiting(async () => (lookUp.card = (await ask(path)).answer ?? undefined));
  }
  return looked.card;
}

/** @param {string} start */
async function complete(start) {
  latest = start;
  const names = start.trim() && (await ask(`names?start=${encodeURIComponent(start)}`)).answer;
  if (start === latest) completions = names || [];
}
