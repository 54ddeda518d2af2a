// The notice that Wizards' Fan Content Policy requires, word for word, and the source of the cards.

import { h } from '../dom.js';

export function fanContent() {
  return h(
    'p.help',
    { key: 'fan-content' },
    'Fourth Seat is unofficial Fan Content permitted under the Fan Content Policy. ',
    'Not approved/endorsed by Wizards. Portions of the materials used are property of ',
    'Wizards of the Coast. ©Wizards of the Coast LLC. ',
    'Card text and pictures come from Scryfall, which does not endorse Fourth Seat.',
  );
}
