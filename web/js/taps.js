// Sends taps to the server one at a time, each with the version of the screen that was tapped.

import { accept } from './connection.js';
import { clearRefusal, lastControl, showRefusal } from './refusal.js';
import { closeSheet, redraw, store } from './store.js';

/** Taps that people make in bursts, and that mean the same whatever the last of them did. */
const REPEATABLE = new Set(['adjust', 'mana', 'add', 'copy', 'restate', 'undo', 'redo']);
const UNREACHABLE = 'The server did not answer. Check the table once it is back.';

/** @typedef {{ version: number, refusal?: Refusal }} Outcome */

/** @type {Promise<Outcome> | undefined} */
let last;
let lastIsRepeatable = false;

/**
 * @param {Tap} request
 * @param {{ repeatable?: boolean, refused?: (refusal: Refusal) => void }} [how]
 * @returns {Promise<boolean>} Whether it was applied.
 */
export async function send(request, how = {}) {
  // The screen is about to change in a way that this tap has not seen.
  if (!store.view || (last && !lastIsRepeatable)) return false;
  const control = lastControl();
  const seen = Promise.resolve(last ?? { version: store.view.version });
  const mine = seen.then(({ version }) => post(version, request));
  last = mine;
  lastIsRepeatable = how.repeatable ?? REPEATABLE.has(request.do);
  store.waiting += 1;
  clearRefusal();

  const { refusal } = await mine;
  if (last === mine) last = undefined;
  store.waiting -= 1;
  if (refusal && how.refused) how.refused(refusal);
  else if (refusal) showRefusal(refusal.message, control);
  redraw();
  return !refusal;
}

/**
 * @param {SeatId} seat
 * @param {Tally} tally
 * @param {number} by
 */
export function adjust(seat, tally, by) {
  return send({ do: 'adjust', seat, tally, by });
}

/**
 * Sends the tap that a sheet was opened for.
 * @param {Tap} request
 */
export async function finish(request) {
  const { sheet } = store;
  if ((await send(request)) && store.sheet === sheet) closeSheet();
  redraw();
}

/**
 * @param {number} version
 * @param {Tap} request
 * @returns {Promise<Outcome>} With the version that a tap queued behind this one has seen.
 */
async function post(version, request) {
  try {
    const response = await fetch('api/taps', {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ version, request }),
    });
    const answer = await response.json();
    if (!response.ok) return { version, refusal: answer };
    accept(answer);
    return { version: answer.version };
  } catch {
    return { version, refusal: { message: UNREACHABLE } };
  }
}
