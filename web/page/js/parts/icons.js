// Line icons on a grid of 24.

import { h } from '../dom.js';
import { memoized } from '../memo.js';

const PATHS = {
  undo: 'M8 5 3 10l5 5M3 10h11a5.5 5.5 0 0 1 0 11h-3',
  redo: 'm16 5 5 5-5 5M21 10H10a5.5 5.5 0 0 0 0 11h3',
  menu: 'M4 7h16M4 12h16M4 17h16',
  close: 'm6 6 12 12M18 6 6 18',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  next: 'M4 12h16m-6-6 6 6-6 6',
  check: 'm5 13 4.5 4.5L19 7',
  poison: 'M12 3c3 4.5 6.5 7.5 6.5 11.5a6.5 6.5 0 0 1-13 0C5.5 10.5 9 7.5 12 3Z',
  crown: 'M4.5 19h15L21 7l-5 4.5L12 5l-4 6.5L3 7Z',
  sword: 'M20 4h-4l-8.5 9.5 3 3L20 8ZM5 12l7 7M8.5 15.5 4 20',
  shield: 'M12 3 5 6v6c0 4 3 7.5 7 9 4-1.5 7-5 7-9V6Z',
  tap: 'M5 19v-5a6 6 0 0 1 6-6h8m-4-4 4 4-4 4',
  sweep: 'M3 8h11a3 3 0 1 0-3-3M3 12h15a3 3 0 1 1-3 3M3 16h6a2.5 2.5 0 1 1-2.5 2.5',
  cards: 'M9 3h11v15H9ZM5 7v14h11',
  chart: 'M4 4v16h16M8 9l4 5 3-3 5 4',
  phone: 'M7 3h10v18H7ZM11 18h2',
  download: 'M12 4v11m-5-4 5 5 5-5M5 20h14',
};

export const icon = memoized((/** @type {keyof typeof PATHS} */ name) => {
  const props = { viewBox: '0 0 24 24', 'aria-hidden': true };
  return h('svg.icon', props, h('path', { d: PATHS[name] }));
});
