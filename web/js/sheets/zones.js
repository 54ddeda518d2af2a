// The bot's mana, and its cards that lie face up outside the battlefield.

import { h } from '../dom.js';
import { button, group, stepper } from '../parts/controls.js';
import { liveCard } from '../parts/live-card.js';
import { withPips } from '../parts/mana.js';
import { openSheet } from '../store.js';
import { send } from '../taps.js';
import { addSheet } from './add.js';

/** @returns {Sheet} */
export function zonesSheet() {
  return (game) => {
    const bot = game.seats[game.bot];
    const zone = (/** @type {string} */ title, /** @type {Card[]} */ cards) =>
      group(
        title,
        cards.length > 0 ? cards.map((card) => liveCard(card)) : h('p.empty', {}, 'Empty'),
      );
    return {
      title: 'The bot’s zones',
      body: [
        stepper('Mana', bot.mana, (by) => send({ do: 'mana', by })),
        bot.pool && h('p', {}, withPips(bot.pool)),
        zone('Command zone', bot.command),
        zone('Graveyard', bot.graveyard),
        zone('Exile', bot.exile),
      ],
      footer: button('Give it a card or a token', () => openSheet(addSheet(bot.id, true))),
    };
  };
}
