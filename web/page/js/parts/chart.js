// Each seat's life over the rounds. Lines differ in dash as well as in colour.

import { h } from '../dom.js';
import { hue } from '../game.js';

const HEIGHT = 230;
const MARGIN = { top: 12, right: 14, bottom: 26, left: 38 };
const DASHES = ['none', '9 6', '1 6', '12 6 1 6', '4 6', '18 6'];
const MOST_TICKS = 8;

/**
 * @param {Game} game
 * @param {number[][]} life
 */
export function lifeChart(game, life) {
  const width = Math.min(744, innerWidth - 40);
  const rounds = Math.max(1, life[0].length - 1);
  const top = Math.max(10, ...life.flat());
  const x = (/** @type {number} */ round) =>
    MARGIN.left + (round / rounds) * (width - MARGIN.left - MARGIN.right);
  const y = (/** @type {number} */ total) =>
    MARGIN.top + (1 - Math.max(0, total) / top) * (HEIGHT - MARGIN.top - MARGIN.bottom);
  const stroke = (/** @type {Seat} */ seat, /** @type {string} */ points) =>
    h('polyline', { points, 'data-hue': hue(game, seat.id), 'stroke-dasharray': DASHES[seat.id] });

  const levels = ticks(top).map((total) => [
    h('line', { x1: x(0), x2: x(rounds), y1: y(total), y2: y(total) }),
    h('text', { x: x(0) - 8, y: y(total) + 4, 'text-anchor': 'end' }, total),
  ]);
  const columns = ticks(rounds).map((round) =>
    h('text', { x: x(round), y: HEIGHT - 6, 'text-anchor': 'middle' }, round || 'Start'),
  );
  const curves = game.seats.map((seat) =>
    stroke(seat, life[seat.id].map((total, round) => `${x(round)},${y(total)}`).join(' ')),
  );
  const spoken = game.seats.map((seat) => `${seat.name}: ${life[seat.id].join(', ')}`).join('. ');
  const key = (/** @type {Seat} */ seat) =>
    h(
      'span',
      {},
      h('svg', { viewBox: '0 0 36 8', 'aria-hidden': true }, stroke(seat, '2,4 34,4')),
      `${seat.name} `,
      h('b', {}, seat.life),
    );

  const picture = { viewBox: `0 0 ${width} ${HEIGHT}`, role: 'img' };
  return h(
    'figure.chart',
    {},
    h('svg', { ...picture, 'aria-label': `Life by round. ${spoken}` }, levels, columns, curves),
    h('figcaption', {}, game.seats.map(key)),
  );
}

/**
 * Round numbers from 0 up to `most`.
 * @param {number} most
 */
function ticks(most) {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(most / MOST_TICKS)));
  const step = power * ([1, 2, 5].find((it) => most / (it * power) < MOST_TICKS) ?? 10);
  return Array.from({ length: Math.floor(most / step) + 1 }, (_, place) => place * step);
}
