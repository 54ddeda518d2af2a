// The bot's mana, and its cards that lie face up outside the battlefield.

import { h } from '../dom.js';
import { called, countOf, people } from '../game.js';
import { button, group, stepper } from '../parts/controls.js';
import { withPips } from '../parts/mana.js';
import { nameField } from '../parts/name-field.js';
import { openSheet } from '../store.js';
import { finish, send } from '../taps.js';
import { addSheet } from './add.js';
import { pile } from './piles.js';

/**
 * @param {SeatId} seat
 * @returns {Sheet}
 */
export function zonesSheet(seat) {
  let name = '';
  const take = (/** @type {Seat} */ person) =>
    button(person.name, () => finish({ do: 'take_hidden', seat: person.id, from: seat, name }), {
      'aria-label': `${person.name} takes it`,
      disabled: !name.trim(),
    });
  return (game) => {
    const bot = game.seats[seat];
    const zone = (/** @type {string} */ title, /** @type {Card[]} */ cards) =>
      cards.length > 0 && pile(`${title}: ${contents(cards)}`, [...cards].reverse());
    return {
      title: `${called(bot)}’s zones`,
      body: [
        stepper('Mana', bot.mana, (by) => send({ do: 'mana', seat, by })),
        bot.pool && h('p', {}, withPips(bot.pool)),
        zone('Graveyard', bot.graveyard) || pile('Graveyard', []),
        zone('Exile', bot.exile),
        bot.command.length > 0 && pile('Command zone', bot.command),
        group(
          'From its hand or library onto the battlefield, for',
          nameField('Name of the card', name, (typed) => (name = typed)),
          people(game)
            .filter((person) => !person.out)
            .map(take),
        ),
      ],
      footer: button('Give it a card or a token', () => openSheet(addSheet(bot.id, true))),
    };
  };
}

/**
 * `12 cards, 5 of them creatures`, which people's cards often ask.
 * @param {Card[]} cards
 */
function contents(cards) {
  const [all, creatures] = [cards, cards.filter((card) => card.pt)].map(countOf);
  if (all === 1) return '1 card';
  return `${all} cards, ${creatures || 'none'} of them ${creatures > 1 ? 'creatures' : 'a creature'}`;
}
