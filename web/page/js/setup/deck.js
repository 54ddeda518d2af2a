// Which deck a bot plays: a built-in one, one that was used before, or a list or a file.

import { h } from '../dom.js';
import { button, segments, select, withValue } from '../parts/controls.js';
import { redraw } from '../store.js';
import { commanderPart, NONE } from './commander.js';
import { databaseBox } from './database.js';
import { OTHER, PRESET } from './draft.js';
import { readFile } from './lists.js';
import { offers, takeOffers } from './offers.js';
import { outfitOf } from './outfit.js';
import { day, fault, help, panel } from './panel.js';
import { byHandList, curve, share } from './report.js';
import { send } from '../taps.js';
import { unknownNames } from './unknown.js';

/** @import { BotDraft, Draft } from './draft.js' */

/**
 * @param {Setup} setup
 * @param {Draft} draft
 */
export function deckPanel(setup, draft) {
  const bot = draft.bots[draft.shown];
  const { deck, commanders } = outfitOf(bot);
  const lacksDatabase = wantsCards(setup, bot) && !setup.database.installed;
  // Until the database is there, a real list's figures would only say that it is not.
  const hasOnlySlips = deck?.unknown.every((card) => card.nearest);
  const report = !lacksDatabase || commanders || hasOnlySlips ? deck : undefined;
  return panel(
    'deck',
    'Which deck?',
    botTabs(draft),
    h('div.deck-source', {}, deckList(setup, bot), pasteButton(bot), fileButton(setup, bot)),
    setup.forgotten && h('p.warning', {}, `Earlier decks cannot be read: ${setup.forgotten}`),
    bot.deck === OTHER && listField(setup, bot),
    fault(bot, 'deck') || (!lacksDatabase && warning(bot)),
    wantsCards(setup, bot) &&
      h(
        'div.trouble',
        {},
        report && unknownNames(bot, report.unknown),
        databaseBox(setup.database),
      ),
    h(
      'div.outfit',
      {},
      commanderPart(setup, bot),
      report && h('div.report', {}, share(report), offers(setup, bot, report), curve(report)),
    ),
    report && byHandList(report),
  );
}

/**
 * Whether it names cards that the database might supply, if it were there or newer.
 * @param {Setup} setup
 * @param {BotDraft} bot
 */
export function wantsCards({ database }, bot) {
  const { deck } = outfitOf(bot);
  return Boolean(deck?.unknown.length) || (bot.commander === OTHER && !database.installed);
}

/**
 * Picks the bot whose deck and rules are shown.
 * @param {Draft} draft
 */
function botTabs(draft) {
  /** @type {[number, string][]} */
  const tabs = draft.bots.map(({ name }, place) => [place, name]);
  const show = (/** @type {number} */ place) => (draft.shown = place);
  return tabs.length > 1 && segments('Which bot', tabs, draft.shown, show);
}

/**
 * @param {Setup} setup
 * @param {BotDraft} bot
 */
function deckList(setup, bot) {
  const { deck, deck_titles: titles, used_decks: used } = setup;
  // No deck's name has a slash.
  const usedAt = (/** @type {number} */ place) => `/${place}`;
  const options = Object.entries(titles).filter(([name]) => name !== deck || name === bot.deck);
  options.unshift([PRESET, deck ? (titles[deck] ?? deck) : 'The commander’s own']);
  used.forEach((it, place) => options.push([usedAt(place), `${it.title} (${day(it.played)})`]));
  const place = placeAmongUsed(setup, bot);
  options.push([OTHER, bot.deck === OTHER && place < 0 ? 'Your own list' : 'Paste a decklist…']);
  const choose = (/** @type {string} */ value) => {
    const again = used.find((_, at) => usedAt(at) === value);
    if (!again) return useDeck(bot, value, place < 0 ? bot.decklist : '');
    useDeck(bot, OTHER, again.deck.pasted);
    bot.commander = again.commander;
    takeOffers(bot, again.choices);
  };
  return select('Deck', options, place < 0 ? bot.deck : usedAt(place), choose);
}

/**
 * @param {Setup} setup
 * @param {BotDraft} bot
 */
function placeAmongUsed({ used_decks: used }, { deck, decklist }) {
  return deck === OTHER ? used.findIndex((it) => it.deck.pasted === decklist) : -1;
}

/**
 * Another deck brings its own commander, and makes its own offers.
 * @param {BotDraft} bot
 * @param {string} deck
 * @param {string} decklist
 */
function useDeck(bot, deck, decklist) {
  const commander = bot.commander === NONE ? NONE : undefined;
  Object.assign(bot, { deck, decklist, commander, refusal: undefined });
  takeOffers(bot, {});
}

/** @param {BotDraft} bot */
function pasteButton(bot) {
  return button('Paste a list', () => {
    if (bot.deck !== OTHER) useDeck(bot, OTHER, bot.decklist);
    // A touch screen opens its keyboard only for a field that is focused during the tap.
    redraw();
    const field = document.querySelector('textarea');
    field?.focus();
    field?.select();
  });
}

/**
 * @param {Setup} setup
 * @param {BotDraft} bot
 */
function fileButton(setup, bot) {
  const onchange = async (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const [file] = input.files ?? [];
    if (file) await readFile(setup, bot, file, (list) => useDeck(bot, OTHER, list));
    // The same file may be chosen again, once it has been corrected.
    input.value = '';
  };
  return [
    button('Choose a file', () => document.getElementById('deck-file')?.click()),
    h('input', { type: 'file', id: 'deck-file', hidden: true, onchange }),
  ];
}

/**
 * @param {Setup} setup
 * @param {BotDraft} bot
 */
function listField(setup, bot) {
  const onpaste = (/** @type {Event} */ { target }) => {
    const { selectionStart, selectionEnd, value } = /** @type {HTMLTextAreaElement} */ (target);
    if (value && selectionEnd - selectionStart === value.length) useDeck(bot, OTHER, bot.decklist);
  };
  const forget = () => send({ do: 'forget_deck', list: bot.decklist });
  return [
    h('textarea', {
      'aria-label': 'Decklist',
      placeholder: 'One card a line, or an export from any deck builder',
      rows: 3,
      spellcheck: 'false',
      autocapitalize: 'off',
      value: bot.decklist,
      oninput: withValue((text) => (bot.decklist = text)),
      onpaste,
    }),
    placeAmongUsed(setup, bot) >= 0 && button('Forget this list', forget, { class: 'quiet' }),
  ];
}

/**
 * Why the deck would be refused. An empty list is no mistake yet.
 * @param {BotDraft} bot
 */
function warning(bot) {
  const { message, field } = outfitOf(bot);
  const isBlank = bot.deck === OTHER && !bot.decklist.trim();
  return message && field === 'deck' && !isBlank && help(message, 'p.warning');
}
