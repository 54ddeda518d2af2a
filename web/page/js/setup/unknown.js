// The names in a list that no card has, and the ways to correct them.

import { h } from '../dom.js';
import { button } from '../parts/controls.js';
import { nameField } from '../parts/name-field.js';
import { OTHER } from './draft.js';
import { mend } from './lists.js';
import { counted, help } from './panel.js';

/** @import { BotDraft } from './draft.js' */

/** The rest are behind a tap. */
const IN_SIGHT = 3;

/** @type {{ wrong: string, right: string } | undefined} The name that is being typed afresh. */
let retyped;

/**
 * @param {BotDraft} bot
 * @param {UnknownCard[]} unknown
 */
export function unknownNames(bot, unknown) {
  if (unknown.length === 0) return undefined;
  const rows = unknown.map((card) => row(bot, card));
  const rest = rows.slice(IN_SIGHT);
  return h(
    'div.unknown',
    {},
    h('h3', {}, counted(unknown.length, 'unknown name')),
    help('A card is left out until its name is right.'),
    rows.slice(0, IN_SIGHT),
    rest.length > 0 && h('details', {}, h('summary', {}, `${rest.length} more`), rest),
  );
}

/**
 * A deck that the rules name is a file, which the page does not write to.
 * @param {BotDraft} bot
 * @param {UnknownCard} card
 */
function row(bot, card) {
  const { line, name } = card;
  return h(
    'div.unknown-name',
    { key: `${line} ${name}`, role: 'group', 'aria-label': name },
    h('p', {}, h('b', {}, name), ' ', h('span.help', {}, `line\u00a0${line}`)),
    bot.deck === OTHER && (retyped?.wrong === name ? field(bot, card, retyped) : ways(bot, card)),
  );
}

/**
 * @param {BotDraft} bot
 * @param {UnknownCard} card
 */
function ways(bot, card) {
  const { name, nearest } = card;
  return [
    nearest && button(`Use ${nearest}`, () => mend(bot, card, nearest), { class: 'tinted' }),
    button('Retype', () => (retyped = { wrong: name, right: name }), { key: 'retype' }),
  ];
}

/**
 * @param {BotDraft} bot
 * @param {UnknownCard} card
 * @param {{ right: string }} typed
 */
function field(bot, card, typed) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    retyped = undefined;
    mend(bot, card, typed.right);
  };
  return h(
    'form.row',
    { onsubmit },
    nameField('The right name', typed.right, (name) => (typed.right = name)),
    h('button.button.strong', { type: 'submit' }, 'Replace'),
  );
}
