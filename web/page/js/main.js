// Starts the page, and draws it whenever anything changes.

import { keepAwake } from './awake.js';
import { BARRED, follow } from './connection.js';
import { h, patch } from './dom.js';
import { markLists, watchLists } from './more.js';
import { watchControls } from './refusal.js';
import { forgetDraft } from './setup/draft.js';
import { setupScreen } from './setup/screen.js';
import { drawSheet } from './sheets/frame.js';
import { shieldTaps } from './shield.js';
import { drawWith, redraw, store } from './store.js';
import { drawAttention } from './table/attention.js';
import { tableScreen } from './table/screen.js';
import { forgetSwings } from './table/swing.js';
import { send } from './taps.js';
import { followTheme } from './theme.js';

const page = /** @type {HTMLElement} */ (document.getElementById('page'));

function draw() {
  const { view, link } = store;
  if (view?.game) forgetDraft();
  else forgetSwings();
  const screen = [
    link === 'lost' && h('p.offline', { role: 'alert' }, 'The connection is lost. Trying again…'),
    link === 'barred' && h('p.offline', { role: 'alert' }, BARRED),
    view?.setup && setupScreen(view, view.setup),
    view?.game && tableScreen(view, view.game),
  ];
  patch(page, screen, redraw);
  drawSheet(view?.game);
  drawAttention(view?.game);
  markLists();
  page.dataset.version = String(view?.version);
  page.toggleAttribute('data-settled', link === 'live' && store.waiting === 0);
}

/** @param {KeyboardEvent} event */
function undoByKey(event) {
  const typing = event.target instanceof Element && event.target.matches('input, textarea');
  if (typing || !store.view?.game || !(event.ctrlKey || event.metaKey)) return;
  if (event.key.toLowerCase() !== 'z') return;
  event.preventDefault();
  send({ do: event.shiftKey ? 'redo' : 'undo' });
}

drawWith(draw);
followTheme();
watchControls();
shieldTaps();
watchLists();
keepAwake();
document.addEventListener('keydown', undoByKey);
follow();
