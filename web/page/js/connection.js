// Follows the server's view of the table, and finds it again after any break.

import { clearUnanswered } from './refusal.js';
import { redraw, store } from './store.js';

const RETRY_MS = 1000;
/** The server sends a pulse every 10 seconds. */
const SILENCE_MS = 25_000;
const FORBIDDEN = 403;
const UNANSWERED = 'The server did not answer. Check the table once it is back.';
export const BARRED = 'The table does not admit this screen. To join, scan its QR code.';

/** @type {EventSource | undefined} */
let stream;
let timer = 0;

export function follow() {
  connect();
  // A browser allows few connections to one host, so a hidden tab gives its own up.
  document.addEventListener('visibilitychange', () => (document.hidden ? hangUp() : connect()));
  window.addEventListener('online', connect);
}

/**
 * Shows a view, unless a later one came first by the other road.
 * @param {View} view
 */
export function accept(view) {
  if (store.view && view.version <= store.view.version) return;
  store.view = view;
  redraw();
}

/**
 * @param {string} path
 * @param {object} [body] It is posted, if there is one.
 * @returns {Promise<{ answer?: any, refusal?: Refusal }>}
 */
export async function ask(path, body) {
  const headers = { 'content-type': 'application/json' };
  try {
    const posted = body && { method: 'POST', headers, body: JSON.stringify(body) };
    const response = await fetch(`api/${path}`, posted);
    if (response.status === FORBIDDEN) return { refusal: { message: BARRED, barred: true } };
    const answer = await response.json();
    return response.ok ? { answer } : { refusal: answer };
  } catch {
    return { refusal: { message: UNANSWERED, unanswered: true } };
  }
}

function connect() {
  hangUp();
  let first = true;
  stream = new EventSource('api/views');
  stream.addEventListener('error', lose);
  stream.addEventListener('pulse', hear);
  stream.addEventListener('message', (event) => {
    // It may be another run of the server, which counts its versions afresh.
    if (first) store.view = undefined;
    first = false;
    hear();
    accept(JSON.parse(event.data));
  });
  expectMore();
}

function hear() {
  store.link = 'live';
  clearUnanswered();
  expectMore();
}

function expectMore() {
  clearTimeout(timer);
  timer = setTimeout(lose, SILENCE_MS);
}

function lose() {
  hangUp();
  timer = setTimeout(connect, RETRY_MS);
  if (store.link !== 'barred') store.link = 'lost';
  redraw();
  findOutWhy();
}

/** A stream does not say why it failed. */
async function findOutWhy() {
  const { refusal } = await ask('card?name=');
  if (store.link !== 'live') store.link = refusal?.barred ? 'barred' : 'lost';
  redraw();
}

function hangUp() {
  clearTimeout(timer);
  stream?.close();
}
