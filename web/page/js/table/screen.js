// The screen of a game in play.

import { h } from '../dom.js';
import { seatsWithLanes } from '../game.js';
import { notices } from '../parts/notices.js';
import { failedPictures } from '../parts/picture.js';
import { bar } from './bar.js';
import { boards } from './boards.js';
import { lives } from './lives.js';
import { prompt } from './prompt.js';
import { story } from './story.js';
import { zones } from './zones.js';

/**
 * The large parts depend on the game and its pictures alone, so a sheet does not draw them again.
 * @type {{ game: Game, failures: number, field: VNode, story: VNode } | undefined}
 */
let drawn;

/**
 * @param {View} view
 * @param {Game} game
 */
export function tableScreen(view, game) {
  const failures = failedPictures();
  if (drawn?.game !== game || drawn.failures !== failures) {
    const field = h('div.field', {}, boards(game), zones(game));
    drawn = { game, failures, field, story: story(game) };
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
