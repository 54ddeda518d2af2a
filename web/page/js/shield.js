// Makes a double tap do one thing: for a moment, an unseen patch covers the place that was tapped.
// Controls that count their taps, such as plus and minus, are marked `data-counts` and get none.

import { foreground } from './dom.js';

/** Longer than the gap in a double tap, and shorter than it takes to read what has changed. */
const COVERED_MS = 400;

const shield = Object.assign(document.createElement('div'), { className: 'shield' });
let tappedAt = -Infinity;
let timer = 0;

export function shieldTaps() {
  // The control that was tapped keeps the focus.
  shield.addEventListener('mousedown', (event) => event.preventDefault());
  document.addEventListener('click', noteTap, { capture: true });
}

/** @param {EventTarget | null} target */
export function isShield(target) {
  return target === shield;
}

/** A sheet has opened or closed, so whatever was tapped, something else is under that finger. */
export function shieldLastTap() {
  if (performance.now() - tappedAt < COVERED_MS) cover();
}

/** @param {MouseEvent} event */
function noteTap({ target, detail, clientX, clientY }) {
  const isByKey = detail === 0;
  if (isByKey || isShield(target) || !(target instanceof Element)) return;
  tappedAt = performance.now();
  shield.remove();
  Object.assign(shield.style, { left: `${clientX}px`, top: `${clientY}px` });
  if (target.closest('button:not([data-counts]), a, summary')) cover();
}

function cover() {
  foreground().append(shield);
  clearTimeout(timer);
  timer = setTimeout(() => shield.remove(), tappedAt + COVERED_MS - performance.now());
}
