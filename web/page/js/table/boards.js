// The middle of the table. The lanes, the new cards and the shelf share its height by their need.

import { h } from '../dom.js';
import { laneNeeds, lanes } from './lanes.js';
import { newCards, news } from './news.js';
import { shelf } from './shelf.js';

/** @param {Game} game */
export function boards(game) {
  const fresh = newCards(game);
  const { chips, foes, arrow } = laneNeeds(game);
  const rows = fresh.length > 0 ? 1 + Math.min(foes, 1) : chips + foes;
  return h(
    'div.boards',
    { '--lane-rows': rows, '--arrows': Number(arrow), 'data-news': fresh.length > 0 },
    lanes(game),
    news(game, fresh),
    shelf(game, fresh, foes),
  );
}
