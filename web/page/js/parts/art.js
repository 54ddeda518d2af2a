// A small landscape for each card, drawn from its name, so that it is known at a glance.

import { h } from '../dom.js';

const WIDTH = 160;
const HEIGHT = 48;

/** @param {string} name */
export function art(name) {
  const random = seededBy(name);
  const peaks = 3 + Math.floor(random() * 6);
  const jagged = random() < 0.5;
  const ridge = (/** @type {number} */ level) => {
    const step = WIDTH / peaks;
    const points = Array.from({ length: peaks + 1 }, (_, place) => {
      const [x, y] = [place * step, level + (random() - 0.5) * 20].map(Math.round);
      return jagged || place === 0 ? `L${x} ${y}` : `S${Math.round(x - step / 2)} ${y} ${x} ${y}`;
    });
    return h('path', { d: `M0 ${HEIGHT}${points.join('')}V${HEIGHT}Z` });
  };
  const sun = { cx: 30 + random() * 100, cy: 14 + random() * 6, r: 6 + random() * 7 };
  const frame = { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, preserveAspectRatio: 'xMidYMid slice' };
  return h('svg.art', { ...frame, 'aria-hidden': true }, h('circle', sun), [24, 32, 41].map(ridge));
}

/** @param {string} text */
function seededBy(text) {
  let state = [...text].reduce((sum, letter) => Math.imul(sum, 31) + letter.charCodeAt(0), 7);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}
