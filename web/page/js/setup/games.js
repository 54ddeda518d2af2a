// The unfinished games: the latest in sight, and the others behind a tap.

import { h } from '../dom.js';
import { button } from '../parts/controls.js';
import { send } from '../taps.js';
import { counted } from './panel.js';

/** @param {SavedGame[]} games */
export function gamesPanel(games) {
  if (games.length === 0) return undefined;
  // Any that cannot be opened are shown, as far as the first that can.
  const inSight = games.findIndex((game) => !game.problem) + 1 || 1;
  const rows = games.map((game, place) => row(game, place, place < inSight));
  const older = rows.slice(inSight);
  const title = counted(older.length, 'older game');
  return h(
    'section.panel.unfinished',
    {},
    h('h2', {}, games.length === 1 ? 'An unfinished game' : 'Unfinished games'),
    rows.slice(0, inSight),
    older.length > 0 && h('details', {}, h('summary', {}, title), older),
  );
}

/**
 * @param {SavedGame} game
 * @param {number} place
 * @param {boolean} isLatest
 */
function row({ played, round, seats, problem }, place, isLatest) {
  const standing = [`Round ${round}`, ...seats.map(([name, life]) => `${name} ${life}`)].join(
    ' · ',
  );
  const when = new Date(played * 1000).toLocaleString([], {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  const resume = () => send({ do: 'resume', game: place });
  return h(
    'div.saved',
    { key: place },
    h(
      'div',
      {},
      h('p', { class: problem && 'problem' }, problem ?? standing),
      h('p.help', {}, when),
    ),
    !problem && button('Go on with it', resume, { class: isLatest && 'primary' }),
  );
}
