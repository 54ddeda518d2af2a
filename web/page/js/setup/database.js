// The card database: fetching it, and how far that has come.

import { h } from '../dom.js';
import { button } from '../parts/controls.js';
import { icon } from '../parts/icons.js';
import { day, fold, help } from './panel.js';
import { send } from '../taps.js';

const WHAT_IT_IS =
  'The card database has every Magic card. It comes from Scryfall, and then needs no network.';
const FAILED = 'The download failed, and nothing has changed.';

/** @param {CardDatabase} database */
export function isUnderWay({ state }) {
  return state === 'fetching' || state === 'stopping';
}

/**
 * For a deck that names cards which are not known.
 * @param {CardDatabase} database
 */
export function databaseBox(database) {
  const { installed } = database;
  const why = installed
    ? help(`The card database is from ${day(installed)}. A newer card needs an update.`)
    : [h('h3', {}, 'Only the built-in cards are known so far'), help(WHAT_IT_IS)];
  return controls(database, why, installed ? undefined : 'strong');
}

/** @param {CardDatabase} database */
export function databaseFold(database) {
  const { installed } = database;
  const standing = installed ? `From ${day(installed)}` : 'Needed only for a deck of your own';
  const gist = isUnderWay(database) ? 'Downloading…' : standing;
  return fold('Card database', gist, controls(database, help(WHAT_IT_IS)));
}

/**
 * @param {CardDatabase} database
 * @param {Child} why
 * @param {string} [look] The class of its button.
 */
function controls(database, why, look) {
  const { state, installed, message } = database;
  const label = [icon('download'), installed ? 'Update the cards' : 'Download the cards'];
  return h(
    'div.database',
    {},
    h('div.database-need', {}, why),
    isUnderWay(database)
      ? progress(database)
      : button(label, () => send({ do: 'fetch_cards' }), { class: look }),
    state === 'failed' &&
      h('div', { role: 'alert' }, h('p.problem', {}, FAILED), h('p.meaning', {}, message)),
    state === 'done' && h('p.meaning', { role: 'status' }, message),
  );
}

/** @param {CardDatabase} database */
function progress({ state, read = 0, size }) {
  const megabytes = `${Math.ceil((size || read) / 1e6)} MB`;
  const amount = size ? `${Math.floor((100 * read) / size)}% of ${megabytes}` : megabytes;
  const isStopping = state === 'stopping';
  // With no value, it shows that it is busy. A bar cannot go back to that, so it is another.
  const measure = size ? { key: 'measured', max: size, value: read } : {};
  return h(
    'div.fetching',
    {},
    h('progress', { 'aria-label': 'Downloading the cards', ...measure }),
    h('span.help', {}, isStopping ? 'Stopping…' : read > 0 ? amount : 'Connecting…'),
    button('Stop', () => send({ do: 'stop_fetching' }), { disabled: isStopping }),
  );
}
