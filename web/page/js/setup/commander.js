// The card that leads a bot.

import { h } from '../dom.js';
import { button, select } from '../parts/controls.js';
import { stillCard } from '../parts/face.js';
import { nameField } from '../parts/name-field.js';
import { OTHER, PRESET } from './draft.js';
import { outfitOf } from './outfit.js';
import { fault, help } from './panel.js';

/** @import { BotDraft } from './draft.js' */

export const NONE = 'none';
/** Stands for leaving it to the deck. No card's name starts so. */
const UNCHOSEN = '/';
/** More legends than this are picked from the list alone. */
const MOST_BUTTONS = 5;

/**
 * Whether its list has cards that could lead it, and does not say which does.
 * @param {BotDraft} bot
 */
export function mustChoose(bot) {
  const { commanders, deck } = outfitOf(bot);
  const isOpen = Boolean(commanders && deck && !deck.led && deck.legends.length > 0);
  return isOpen && bot.deck === OTHER && bot.commander === undefined;
}

/**
 * It shows the commander that the game would start with, be it chosen here or by the deck.
 * @param {Setup} setup
 * @param {BotDraft} bot
 */
export function commanderPart(setup, bot) {
  const { commanders, deck } = outfitOf(bot);
  const isAsked = mustChoose(bot);
  const leaders = isAsked ? undefined : commanders;
  const chosen = bot.commander ?? (leaders ? (leaders[0]?.name ?? NONE) : UNCHOSEN);
  const choose = (/** @type {string} */ name) => {
    bot.commander = name === UNCHOSEN ? undefined : name;
    bot.refusal = undefined;
  };
  const legends = deck?.legends ?? [];
  const others = [...(leaders ?? []), ...setup.commanders].map((face) => face.name).sort();
  const names = new Set([...legends, ...others, chosen]);
  for (const special of [NONE, OTHER, UNCHOSEN]) names.delete(special);
  /** @type {[string, string][]} */
  const options = [...names].map((name) => [name, name]);
  // Only the list can give it two, so there has to be a way back to those.
  const isOverruled = bot.commander !== undefined && bot.deck !== PRESET && deck?.led;
  if (chosen === UNCHOSEN || isOverruled) {
    options.unshift([UNCHOSEN, isAsked ? 'Choose…' : 'The deck’s own']);
  }
  const arePartners = (leaders?.length ?? 0) > 1;
  options.push([NONE, 'No commander'], [OTHER, 'Another card…']);
  return h(
    'div.commander',
    { 'data-field': 'commander', 'data-asked': isAsked, 'data-partners': arePartners },
    h('h3', {}, isAsked ? 'Who leads it?' : arePartners ? 'Commanders' : 'Commander'),
    isAsked && help('The list does not say.'),
    isAsked &&
      legends.length <= MOST_BUTTONS &&
      legends.map((name) => button(name, () => choose(name), { key: name, class: 'tinted' })),
    select('Commander', options, chosen, choose),
    bot.commander === OTHER &&
      nameField('Commander’s name', bot.typedCommander, (name) => (bot.typedCommander = name)),
    fault(bot, 'commander'),
    leaders?.map(stillCard),
  );
}
