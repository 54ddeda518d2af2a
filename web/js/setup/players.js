// Who sits at the table, and who begins.

import { h } from '../dom.js';
import { button, iconButton, select, withValue } from '../parts/controls.js';
import { icon } from '../parts/icons.js';
import { help, panel } from './panel.js';

/** @import { Draft } from './draft.js' */

/**
 * @param {Setup} setup
 * @param {Draft} draft
 */
export function playersPanel(setup, draft) {
  const { players } = draft;
  const remove = (/** @type {number} */ place) => {
    players.splice(place, 1);
    draft.first = place === draft.first ? 0 : draft.first - Number(place < draft.first);
  };
  const player = (/** @type {string} */ name, /** @type {number} */ place) =>
    h(
      'div.player',
      { 'data-hue': place },
      h('input', {
        type: 'text',
        'aria-label': `Player ${place + 1}`,
        autocomplete: 'off',
        value: name,
        oninput: withValue((typed) => (players[place] = typed)),
      }),
      players.length > 1 && iconButton('close', `Remove player ${place + 1}`, () => remove(place)),
    );
  const add = () => players.push(freeName(players));
  /** @type {[string, string][]} */
  const starters = [...players, 'The bot'].map((name, place) => [`${place}`, `${name} begins`]);

  return panel(
    draft,
    'players',
    'Players',
    help('In turn order. The bot sits after the last.'),
    h('div.players', {}, players.map(player)),
    h(
      'div.row.even',
      {},
      select('Who begins', starters, `${draft.first}`, (place) => (draft.first = Number(place))),
      players.length < setup.most_players && button([icon('plus'), 'Add a player'], add),
    ),
  );
}

/** @param {string[]} players */
function freeName(players) {
  let number = players.length + 1;
  while (players.includes(`Player${number}`)) number += 1;
  return `Player${number}`;
}
