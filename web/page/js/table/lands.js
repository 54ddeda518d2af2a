// The bot's lands, as one tile: how many there are of each name, and which are untapped.

import { h } from '../dom.js';
import { landsOf } from '../game.js';
import { landsSheet } from '../sheets/piles.js';
import { openSheet } from '../store.js';

/** How many names the tile has lines for. */
const LINES = 7;
/** More lands of one name than this are only counted. */
const MOST_DOTS = 5;

/** @param {Game} game */
export function landTile(game) {
  const { all, untapped, byName } = landsOf(game, game.bot);
  if (all === 0) return undefined;
  const shown = byName.length > LINES ? byName.slice(0, LINES - 1) : byName;
  const others = byName.slice(shown.length).reduce((sum, lands) => sum + lands.all, 0);
  return h(
    'button.pile',
    {
      type: 'button',
      'aria-label': `Lands: ${untapped} of ${all} untapped`,
      onclick: () => openSheet(landsSheet(game.bot)),
    },
    h(
      'span.pile-count',
      {},
      h('b', {}, `${untapped} of ${all}`),
      ` ${all === 1 ? 'land' : 'lands'} untapped`,
    ),
    shown.map(line),
    others > 0 && h('span.land', {}, `and ${others} more`),
  );
}

/** @param {{ name: string, all: number, untapped: number }} lands */
function line({ name, all, untapped }) {
  const dots = all > MOST_DOTS ? `${untapped} of ${all}` : '●'.repeat(untapped).padEnd(all, '○');
  return h('span.land', { key: name }, h('span', {}, name), h('span', {}, dots));
}
