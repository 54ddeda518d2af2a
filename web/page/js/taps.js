// Sends taps to the server, each with the version of the screen that was tapped.

import { accept, ask } from './connection.js';
import { clearRefusal, lastControl, showRefusal } from './refusal.js';
import { closeSheet, redraw, store, whileWaiting } from './store.js';

/** Taps that people make in bursts, and that mean the same whatever the last of them did. */
const REPEATABLE = new Set(['mana', 'add', 'copy', 'restate', 'undo', 'redo']);

/** @typedef {{ version: number, refusal?: Refusal }} Outcome */
/** @typedef {{ repeatable?: boolean, refused?: (refusal: Refusal) => void }} How */

/** @type {Promise<Outcome> | undefined} */
let last;
let lastIsRepeatable = false;
/** @type {Promise<unknown>} */
let lastAdjustment = Promise.resolve();

/**
 * @param {Tap} request
 * @param {How} [how]
 * @returns {Promise<boolean>} Whether it was applied.
 */
export async function send(request, how = {}) {
  // The screen is about to change in a way that this tap has not seen.
  if (!store.view || (last && !lastIsRepeatable)) return false;
  const seen = Promise.resolve(last ?? { version: store.view.version });
  /** @type {Promise<Outcome>} */
  const mine = Promise.all([seen, lastAdjustment])
    .then(([{ version }]) => post(version, request))
    .finally(() => last === mine && (last = undefined));
  last = mine;
  lastIsRepeatable = how.repeatable ?? REPEATABLE.has(request.do);
  return report(mine, how);
}

/**
 * A change to a seat's number holds whatever else is happening, so it is never dropped.
 * @param {SeatId} seat
 * @param {Tally} tally
 * @param {number} by
 */
export function adjust(seat, tally, by) {
  const version = store.view?.version ?? 0;
  const mine = Promise.all([last, lastAdjustment]).then(() =>
    post(version, { do: 'adjust', seat, tally, by }),
  );
  lastAdjustment = mine;
  return report(mine, {});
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
 * @param {Promise<Outcome>} outcome
 * @param {How} how
 */
function report(outcome, { refused }) {
  const control = lastControl();
  clearRefusal();
  return whileWaiting(async () => {
    const { refusal } = await outcome;
    if (refusal && refused) refused(refusal);
    else if (refusal) showRefusal(refusal, control);
    return !refusal;
  });
}

/**
 * @param {number} version
 * @param {Tap} request
 * @returns {Promise<Outcome>} With the version that a tap queued behind this one has seen.
 */
async function post(version, request) {
  const tap = { version, id: Math.floor(Math.random() * Number.MAX_SAFE_INTEGER), request };
  let reply = await ask('taps', tap);
  // Only the answer may have been lost. By its id, the tap counts once however often it arrives.
  if (reply.refusal?.unanswered) reply = await ask('taps', tap);
  if (reply.refusal) return { version, refusal: reply.refusal };
  accept(reply.answer);
  return { version: reply.answer.version };
}
