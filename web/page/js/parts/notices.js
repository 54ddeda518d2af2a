// What the server has to say outside the game: a reloaded script, or one that failed.

import { h } from '../dom.js';
import { send } from '../taps.js';
import { button, iconButton } from './controls.js';

/** @param {View} view */
export function notices(view) {
  const notice = (/** @type {Notice} */ { text, fault, lasting, remedy }) =>
    h(
      'div.notice',
      { role: fault ? 'alert' : 'status', 'data-fault': fault, key: text },
      h('p', {}, text),
      !lasting && iconButton('close', 'Dismiss', () => send({ do: 'dismiss', text })),
      remedy && button(remedy.label, () => send(remedy.request)),
    );
  return view.notices.length > 0 && h('div.notices', {}, view.notices.map(notice));
}
