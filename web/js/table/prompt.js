// What the table is asked to do now, and the one button that moves the game on.

import { h } from '../dom.js';
import { cardOf, hasBlocksToChoose, hue } from '../game.js';
import { button, clamp, stepper } from '../parts/controls.js';
import { icon } from '../parts/icons.js';
import { withPips } from '../parts/mana.js';
import { attackSheet, blockSheet } from '../sheets/picker.js';
import { recordSheet } from '../sheets/record.js';
import { openSheet } from '../store.js';
import { send } from '../taps.js';

/** The number being chosen, and the question that it is for. */
let chosen = { question: '', number: 0 };

/** @param {Game} game */
export function prompt(game) {
  const { kind, seat, title, detail, source, stack, options } = game.prompt;
  const number = numberAnswer(game.prompt);
  const primary = number?.answer ?? game.prompt.primary;
  const offered = options.map(({ label, request }) => button(label, () => send(request)));
  const stacked = stack.map((item) => h('li', {}, withPips(item)));
  return h(
    'section.prompt',
    { 'aria-labelledby': 'prompt-title', 'data-hue': hue(game, seat), 'data-kind': kind },
    h(
      'div.asked',
      { 'aria-live': 'polite' },
      h('h2', { id: 'prompt-title' }, title),
      detail && h('p', {}, withPips(detail)),
      source?.text && h('p.source', {}, withPips(source.text)),
      stack.length > 0 && h('ol.stack', { 'aria-label': 'The stack, top first' }, stacked),
    ),
    number?.control,
    h('div.options', {}, combatButtons(game), offered, kind === 'ended' && recordButton()),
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
  const request = { do: 'answer', answer: { number: chosen.number } };
  return {
    control: stepper('Answer', chosen.number, change, { leap: 5, bare: true }),
    answer: { label: `Answer ${chosen.number}`, request },
  };
}

/** @param {Game} game */
function combatButtons(game) {
  const replace = (/** @type {Card} */ card) => {
    const blockers = card.blockers
      .map((id) => cardOf(game, id))
      .map((it) => it?.name || it?.label)
      .join(', ');
    const label = `Change: ${card.label}, ${blockers ? `blocked by ${blockers}` : 'unblocked'}`;
    return button(label, () => openSheet(blockSheet(card)), { class: 'wide' });
  };
  const mayAttack = game.cards.some((card) => card.may_attack);
  return [
    mayAttack && button('Attack the bot', () => openSheet(attackSheet())),
    game.cards
      .filter((card) => card.controller !== game.bot && hasBlocksToChoose(card))
      .map(replace),
  ];
}

function recordButton() {
  return button([icon('chart'), 'Life chart'], () => openSheet(recordSheet()));
}
