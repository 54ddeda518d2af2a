// What the table is asked to do now, and the one button that moves the game on.

import { h } from '../dom.js';
import { hue } from '../game.js';
import { button, clamp, stepper } from '../parts/controls.js';
import { icon } from '../parts/icons.js';
import { withPips } from '../parts/mana.js';
import { hasPicture, picture } from '../parts/picture.js';
import { textOf } from '../parts/rules.js';
import { optionsSheet } from '../sheets/options.js';
import { openSheet } from '../store.js';
import { send } from '../taps.js';
import { options } from './options.js';

/** How many small buttons fit. A wide one takes the room of three. */
const ROOM = 6;
const WIDE = 3;

/** The number being chosen, and the question that it is for. */
let chosen = { question: '', number: 0 };

/** @param {Game} game */
export function prompt(game) {
  const { kind, seat, title, detail, warning, source, stack } = game.prompt;
  const number = numberAnswer(game.prompt);
  const primary = number?.answer ?? game.prompt.primary;
  // What follows a question's first line is a card's text.
  const [asked, ...quoted] = detail.split('\n');
  const unsaid =
    source &&
    textOf(source)
      .split('\n')
      .filter((line) => !asked.includes(line));
  const text = quoted.join('\n') || unsaid?.join('\n');
  const stacked = stack.map((item) => h('li', {}, withPips(item)));
  return h(
    'section.prompt',
    { 'aria-labelledby': 'prompt-title', 'data-hue': hue(game, seat), 'data-kind': kind },
    h(
      'div.asked',
      { 'aria-live': 'polite', tabindex: 0 },
      source && hasPicture(source) && picture(source, ''),
      h('h2', { id: 'prompt-title' }, title),
      asked && h('p', {}, withPips(asked)),
      game.prompt.number?.range && h('p.range', {}, game.prompt.number.range),
      warning && h('p.warning', {}, warning),
      text && h('p.source', {}, withPips(text)),
      stack.length > 0 && h('ol.stack', { 'aria-label': 'The stack, top first' }, stacked),
    ),
    number?.control,
    h('div.options', {}, optionButtons(game)),
    primary &&
      button([primary.label, icon('next')], () => send(primary.request), {
        class: 'primary',
        key: 'primary',
      }),
  );
}

/** @param {Prompt} asked */
function numberAnswer({ number: range, title, detail }) {
  const question = range ? JSON.stringify([title, detail, range]) : '';
  if (chosen.question !== question) chosen = { question, number: range?.suggested ?? 0 };
  if (!range) return undefined;
  const change = (/** @type {number} */ by) =>
    (chosen.number = clamp(chosen.number + by, range.least, range.most));
  /** @type {Tap} */
  const request = { do: 'answer', answer: { number: chosen.number } };
  return {
    control: stepper('Answer', chosen.number, change, { leap: 5, bare: true }),
    answer: { label: `Answer ${chosen.number}`, request },
  };
}

/**
 * As many as fit, and then a button that leads to all.
 * @param {Game} game
 */
function optionButtons(game) {
  const all = options(game, send);
  const room = (/** @type {number} */ count) =>
    all.slice(0, count).reduce((sum, { wide }) => sum + (wide ? WIDE : 1), 0);
  const shown =
    room(all.length) <= ROOM
      ? all
      : all.slice(0, ROOM).filter((_, place) => room(place + 1) < ROOM);
  const more = all.length - shown.length;
  return [
    shown.map(({ label, act, wide }) => button(label, act, { class: wide && 'wide' })),
    more > 0 && button(`${more} more…`, () => openSheet(optionsSheet()), { class: 'tinted' }),
  ];
}
