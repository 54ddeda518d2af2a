// What has happened lately and why, or what the bot plans during a board check.

import { h } from '../dom.js';
import { lines } from '../parts/lines.js';

/** @param {Game} game */
export function story(game) {
  const planning = game.prompt.plan.length > 0;
  const heading = { text: 'The plan, as the boards stand', tone: 'heading', fresh: true };
  const shown = planning ? [heading, ...game.prompt.plan] : game.story;
  const props = { role: 'log', 'aria-label': planning ? 'The plan' : 'What happened', tabindex: 0 };
  return h('div.story', props, lines(shown));
}
