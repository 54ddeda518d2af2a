// The bar at the top: where the game stands, undo, redo and the menu.

import { h } from '../dom.js';
import { hue } from '../game.js';
import { COUNTS, iconButton } from '../parts/controls.js';
import { menuSheet } from '../sheets/menu.js';
import { recordSheet } from '../sheets/record.js';
import { openSheet } from '../store.js';
import { send } from '../taps.js';

/**
 * @param {View} view
 * @param {Game} game
 */
export function bar(view, game) {
  return h(
    'header.bar',
    {},
    h('img.logo', { src: 'icon.svg', alt: 'Fourth Seat' }),
    h('h1', {}, `Round ${game.round}`),
    h(
      'p.moment',
      { 'data-hue': hue(game, game.active) },
      h('b', {}, game.seats[game.active].name),
      h('span', {}, game.step),
    ),
    iconButton('undo', 'Undo', () => send({ do: 'undo' }), { ...COUNTS, disabled: !game.may_undo }),
    iconButton('redo', 'Redo', () => send({ do: 'redo' }), { ...COUNTS, disabled: !game.may_redo }),
    iconButton('chart', 'The game so far', () => openSheet(recordSheet())),
    iconButton('menu', 'Menu', () => openSheet(menuSheet(view))),
  );
}
