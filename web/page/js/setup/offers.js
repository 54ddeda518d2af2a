// The two rules that anyone who brings a deck has to think about, offered when the deck calls for them.

import { valueOf } from './draft.js';
import { counted, help, tick } from './panel.js';

/** @import { BotDraft } from './draft.js' */

/**
 * @typedef {object} DeckOffer
 * @property {string} key
 * @property {string} value
 * @property {(deck: DeckReport) => number} count The cards that it is about.
 * @property {(count: number) => string} label
 */

/** @type {DeckOffer[]} */
const OFFERS = [
  {
    key: 'mana',
    value: 'lands',
    count: (deck) => deck.lands,
    label: (count) => (count > 0 ? `Play its ${counted(count, 'land')}` : 'Play with basic lands'),
  },
  {
    key: 'by_hand',
    value: 'leave_out',
    count: byHandCards,
    label: () => 'Leave out the by-hand cards',
  },
];

/** @param {DeckReport} deck */
export function byHandCards(deck) {
  return deck.by_hand.reduce((sum, card) => sum + card.count, 0);
}

/**
 * @param {Setup} setup
 * @param {BotDraft} bot
 * @param {DeckReport} deck
 */
export function offers(setup, bot, deck) {
  return OFFERS.map(({ key, value, count, label }) => {
    const choice = setup.choices.find((it) => it.key === key);
    const range = choice?.range;
    if (!choice || typeof range !== 'object' || !('one_of' in range)) return false;
    const now = valueOf(bot, choice);
    const isOn = now === value;
    const otherwise = choice.value === value ? choice.default : choice.value;
    const set = (/** @type {boolean} */ on) => (bot.choices[key] = on ? value : otherwise);
    const meaning = range.one_of.find(({ name }) => name === now)?.help ?? '';
    const said = help(`${isOn ? 'On' : 'Off'}. ${meaning}`);
    return (isOn || count(deck) > 0) && tick(label(count(deck)), isOn, set, said);
  });
}

/**
 * Answers the offers as `choices` did, and leaves the bot's other rules alone.
 * @param {BotDraft} bot
 * @param {Record<string, Value>} choices
 */
export function takeOffers(bot, choices) {
  for (const { key } of OFFERS) {
    if (Object.hasOwn(choices, key)) bot.choices[key] = choices[key];
    else delete bot.choices[key];
  }
}
