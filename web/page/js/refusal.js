// The sentence that appears beside a control whose tap was refused.

import { foreground } from './dom.js';
import { isShield } from './shield.js';

const MARGIN = 8;

/** @type {Element | undefined} */
let control;
/** @type {HTMLElement | undefined} */
let bubble;
let isAboutTheLink = false;

export function watchControls() {
  for (const type of ['click', 'change', 'submit']) {
    const note = (/** @type {Event} */ { target }) => {
      if (isShield(target)) return;
      clearRefusal();
      if (target instanceof Element) control = target.closest('button') ?? target;
    };
    document.addEventListener(type, note, { capture: true });
  }
}

export function lastControl() {
  return control;
}

export function clearRefusal() {
  bubble?.remove();
}

/** Once the server is heard again, it is no news that it was not. */
export function clearUnanswered() {
  if (isAboutTheLink) clearRefusal();
}

/**
 * @param {Refusal} refusal
 * @param {Element | undefined} beside
 */
export function showRefusal({ message, unanswered, barred }, beside) {
  clearRefusal();
  isAboutTheLink = Boolean(unanswered || barred);
  bubble = Object.assign(document.createElement('p'), {
    className: 'refusal',
    textContent: message,
    popover: 'manual',
  });
  bubble.setAttribute('role', 'alert');
  foreground().append(bubble);
  bubble.showPopover?.();

  const { width, height } = bubble.getBoundingClientRect();
  const box = beside?.isConnected
    ? beside.getBoundingClientRect()
    : new DOMRect(innerWidth / 2, innerHeight / 2);
  const above = box.top - height - MARGIN;
  const left = Math.min(box.left + (box.width - width) / 2, innerWidth - width - MARGIN);
  bubble.style.top = `${above > MARGIN ? above : box.bottom + MARGIN}px`;
  bubble.style.left = `${Math.max(MARGIN, left)}px`;
}
