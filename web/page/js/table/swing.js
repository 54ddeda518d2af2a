// How much a life total has just changed, so that a burst of taps or a combat can be checked.

import { redraw } from '../store.js';

const SHOWN_MS = 3000;

/** @type {Map<SeatId, { before: number, now: number, timer?: number }>} */
const totals = new Map();

/**
 * @param {Seat} seat
 * @returns {string | undefined} Such as `−3`.
 */
export function swing({ id, life }) {
  const total = totals.get(id) ?? { before: life, now: life };
  totals.set(id, total);
  if (total.now !== life) {
    total.now = life;
    clearTimeout(total.timer);
    total.timer = setTimeout(() => {
      total.before = life;
      redraw();
    }, SHOWN_MS);
  }
  const change = life - total.before;
  return change === 0 ? undefined : `${change > 0 ? '+' : '−'}${Math.abs(change)}`;
}

export function forgetSwings() {
  totals.clear();
}
