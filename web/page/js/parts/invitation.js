// How a phone joins the table.

import { h } from '../dom.js';

/** @param {View} view */
export function invitation(view) {
  if (!view.lan) {
    return h('p.help', {}, 'To let phones join, start with ', h('code', {}, 'serve --lan'), '.');
  }
  return h(
    'div.invitation',
    {},
    h('img', { src: 'api/invitation.svg', alt: 'The QR code that joins this table' }),
    h('p.help', {}, 'Scan this on the same network. Every screen follows the game, and may play.'),
  );
}
