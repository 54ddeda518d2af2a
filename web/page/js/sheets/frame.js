// The dialog that every sheet is drawn in.

import { h, patch } from '../dom.js';
import { iconButton } from '../parts/controls.js';
import { shieldLastTap } from '../shield.js';
import { closeSheet, redraw, store } from '../store.js';

const dialog = /** @type {HTMLDialogElement} */ (document.getElementById('sheet'));
// A refusal joins the dialog beside this, out of reach of redrawing.
const content = dialog.appendChild(document.createElement('div'));

dialog.addEventListener('cancel', dismiss);
dialog.addEventListener('click', (event) => event.target === dialog && dismiss());

function dismiss() {
  closeSheet();
  redraw();
}

/** @param {Game | undefined} game */
export function drawSheet(game) {
  const sheet = game && store.sheet?.(game);
  if (!sheet) {
    closeSheet();
    if (dialog.open) close();
    return;
  }
  const title = h('h2', { id: 'sheet-title' }, sheet.title);
  const parts = [
    h('div.sheet-head', {}, title, iconButton('close', 'Close', closeSheet)),
    h('div.sheet-body', {}, sheet.body),
    sheet.footer && h('div.sheet-foot', {}, sheet.footer),
  ];
  patch(content, parts, redraw);
  if (!dialog.open) {
    dialog.showModal();
    shieldLastTap();
  }
  sheet.drawn?.(content);
}

function close() {
  dialog.close();
  content.replaceChildren();
  shieldLastTap();
  // The control that opened the sheet may be gone with what the sheet did.
  if (document.activeElement === document.body) {
    /** @type {HTMLElement | null} */ (document.querySelector('.primary'))?.focus();
  }
}
