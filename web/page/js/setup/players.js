// Who sits at the table, and who begins.

import { h } from '../dom.js';
import { button, iconButton, select, withValue } from '../parts/controls.js';
import { icon } from '../parts/icons.js';
import { difficultyOf } from './difficulty.js';
import { botDraft } from './draft.js';
import { fault, help, panel } from './panel.js';
import { send } from '../taps.js';

/** @import { Draft } from './draft.js' */

/**
 * @param {Setup} setup
 * @param {Draft} draft
 */
export function playersPanel(setup, draft) {
  const { players, bots } = draft;
  const names = [...players, ...bots.map((bot) => bot.name)];
  const addPlayer = () => {
    draft.first += Number(draft.first >= players.length);
    players.push(freeName('Player', players.length + 1, names));
  };
  const addBot = () => {
    const choices = difficultyOf(setup, bots[draft.shown])?.values ?? {};
    draft.shown = bots.length;
    bots.push(botDraft({ name: freeName('Bot', bots.length + 1, names), choices }));
  };
  /** @type {[string, string][]} */
  const starters = names.map((name, place) => [`${place}`, `${name} begins`]);

  return panel(
    'players',
    'Who is playing?',
    help('In turn order, with the bots last.'),
    setup.last_table &&
      button(`As last time: ${setup.last_table.join(', ')}`, () => send({ do: 'repeat' }), {
        class: 'tinted',
      }),
    h(
      'div.players',
      {},
      players.map((_, place) => playerRow(draft, place)),
      bots.map((_, place) => botRow(draft, place)),
    ),
    names.length <= setup.most_players &&
      h(
        'div.row.even',
        {},
        button([icon('plus'), 'Add a player'], addPlayer),
        button([icon('plus'), 'Add a bot'], addBot),
      ),
    select('Who begins', starters, `${draft.first}`, (place) => (draft.first = Number(place))),
    fault(draft, 'players'),
  );
}

/**
 * @param {Draft} draft
 * @param {number} place
 */
function playerRow(draft, place) {
  const { players } = draft;
  const remove = () => {
    players.splice(place, 1);
    keepWhoBegins(draft, place);
  };
  const rename = (/** @type {string} */ name) => (players[place] = name);
  const row = { label: `Player ${place + 1}`, hue: place, name: players[place], rename };
  return seatRow(row, players.length > 1 && remove);
}

/**
 * @param {Draft} draft
 * @param {number} place
 */
function botRow(draft, place) {
  const { players, bots } = draft;
  const remove = () => {
    bots.splice(place, 1);
    draft.shown = 0;
    keepWhoBegins(draft, players.length + place);
  };
  const rename = (/** @type {string} */ name) => (bots[place].name = name);
  const hue = place === 0 ? 'bot' : players.length + place - 1;
  const row = { label: `Bot ${place + 1}`, hue, name: bots[place].name, rename, isBot: true };
  return seatRow(row, bots.length > 1 && remove);
}

/**
 * @param {{ label: string, hue: string | number, name: string, rename: (name: string) => unknown, isBot?: boolean }} row
 * @param {(() => void) | false} remove
 */
function seatRow({ label, hue, name, rename, isBot }, remove) {
  const field = { type: 'text', 'aria-label': label, autocomplete: 'off', value: name };
  return h(
    'div.player',
    { 'data-hue': hue, key: label },
    h('input', { ...field, oninput: withValue(rename) }),
    isBot && h('span.bot-tag', { 'aria-hidden': true }, 'bot'),
    remove && iconButton('close', `Remove ${label.toLowerCase()}`, remove),
  );
}

/**
 * @param {Draft} draft
 * @param {number} removed The place of a seat that has just gone.
 */
function keepWhoBegins(draft, removed) {
  draft.first = removed === draft.first ? 0 : draft.first - Number(removed < draft.first);
}

/**
 * @param {string} stem
 * @param {number} number The first to try.
 * @param {string[]} taken
 */
function freeName(stem, number, taken) {
  while (taken.includes(`${stem}${number}`)) number += 1;
  return `${stem}${number}`;
}
