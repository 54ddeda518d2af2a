// The screen of a game in play.

import { h } from '../dom.js';
import { seatsWithLanes } from '../game.js';
import { notices } from '../parts/notices.js';
import { bar } from './bar.js';
import { lanes } from './lanes.js';
import { lives } from './lives.js';
import { prompt } from './prompt.js';
import { shelf } from './shelf.js';
import { story } from './story.js';
import { zones } from './zones.js';

/**
 * The large parts depend on the game alone, so they are drawn once for each version of it.
 * @type {{ game: Game, field: VNode, story: VNode } | undefined}
 */
let drawn;

/**
 * @param {View} view
 * @param {Game} game
 */
export function tableScreen(view, game) {
  if (drawn?.game !== game) {
    const field = h('div.field', {}, lanes(game), shelf(game), zones(game));
    drawn = { game, field, story: story(game) };
  }
  return h(
    'div.table',
    { 'data-people': seatsWithLanes(game).length },
    bar(view, game),
    h(
      'main',
      {},
      lives(game),
      drawn.field,
      h('div.voice', {}, drawn.story, prompt(game)),
      notices(view),
    ),
  );
}
