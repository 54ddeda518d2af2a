// All of a prompt's buttons, when there are more than it has room for.

import { h } from '../dom.js';
import { button } from '../parts/controls.js';
import { options } from '../table/options.js';
import { finish } from '../taps.js';

/** @returns {Sheet} */
export function optionsSheet() {
  return (game) => ({
    title: game.prompt.title,
    body: [
      game.prompt.detail && h('p.lead', {}, game.prompt.detail),
      h(
        'div.options',
        {},
        options(game, finish).map(({ label, act, wide }) =>
          button(label, act, { class: wide && 'wide' }),
        ),
      ),
    ],
  });
}
