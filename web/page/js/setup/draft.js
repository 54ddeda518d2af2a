// The setup as it is being filled in.

import { recall, remember } from '../storage.js';

/** Stands for "not on the list" in a list of commanders or decks. */
export const OTHER = '';
/** Stands for the deck that the rules give the bot. No deck's name has a slash. */
export const PRESET = '/';

const KEY = 'setup';
const USUAL_NAME = 'Bot';

/**
 * @typedef {object} Draft
 * @property {string} preset What it began as, which tells it from a draft for another setup.
 * @property {string[]} players
 * @property {BotDraft[]} bots They sit after the players.
 * @property {number} shown The place of the bot whose deck and rules are on the screen.
 * @property {number} first The place of whoever begins, counted on through the bots.
 * @property {Refusal} [refusal]
 */

/**
 * @typedef {object} BotDraft
 * @property {string} name
 * @property {string} [commander] With none, it follows the rules and the deck.
 * @property {string} typedCommander
 * @property {string} deck
 * @property {string} decklist
 * @property {Record<string, Value>} choices Those that were changed here.
 * @property {Refusal} [refusal]
 */

/** @type {Draft | undefined} */
let kept;

/**
 * The draft for this setup. It outlasts a reload of the page.
 * @param {Setup} setup
 * @returns {Draft}
 */
export function draftFor(setup) {
  const { preset } = setup;
  kept ??= JSON.parse(recall('sessionStorage', KEY) ?? 'null') ?? undefined;
  if (kept?.preset !== JSON.stringify(preset)) kept = newDraft(preset);
  for (const bot of kept.bots) keepToTheOffer(setup, bot);
  const unrefused = JSON.stringify(kept, (key, value) => (key === 'refusal' ? undefined : value));
  remember('sessionStorage', KEY, unrefused);
  return kept;
}

/**
 * A pack that is switched off takes its decks and choices with it.
 * @param {Setup} setup
 * @param {BotDraft} bot
 */
function keepToTheOffer({ choices, deck_titles: titles }, bot) {
  if (![OTHER, PRESET, ...Object.keys(titles)].includes(bot.deck)) bot.deck = PRESET;
  for (const [key, value] of Object.entries(bot.choices)) {
    const range = choices.find((choice) => choice.key === key)?.range;
    const names = typeof range === 'object' && 'one_of' in range && range.one_of;
    if (!range || (names && names.every(({ name }) => name !== value))) delete bot.choices[key];
  }
}

/**
 * @param {BotDraft} bot
 * @param {Choice} choice
 */
export function valueOf(bot, choice) {
  return Object.hasOwn(bot.choices, choice.key) ? bot.choices[choice.key] : choice.value;
}

export function forgetDraft() {
  if (kept) remember('sessionStorage', KEY, undefined);
  kept = undefined;
}

/**
 * @param {NewGame} preset
 * @returns {Draft}
 */
function newDraft(preset) {
  const { players, first } = preset;
  const bots = preset.bots?.length ? preset.bots : [{ ...preset, name: USUAL_NAME }];
  return {
    preset: JSON.stringify(preset),
    players: [...players],
    bots: bots.map(botDraft),
    shown: 0,
    first,
  };
}

/**
 * @param {NewBot} bot
 * @returns {BotDraft}
 */
export function botDraft({ name, commander, deck = { named: PRESET }, choices }) {
  return {
    name,
    commander,
    typedCommander: '',
    deck: 'named' in deck ? deck.named : OTHER,
    decklist: 'pasted' in deck ? deck.pasted : '',
    choices: { ...choices },
  };
}

/**
 * @param {Draft} draft
 * @returns {NewGame}
 */
export function newGame(draft) {
  return { players: draft.players, first: draft.first, ...withBots(draft, draft.bots) };
}

/**
 * The part of a new game that seats some of a draft's bots. One that has the usual name and no
 * company goes by the shared rules.
 * @param {Draft} draft
 * @param {BotDraft[]} bots
 * @returns {Omit<NewGame, 'players' | 'first'>}
 */
export function withBots(draft, bots) {
  const isUsual = draft.bots.length === 1 && draft.bots[0].name === USUAL_NAME;
  return isUsual
    ? { ...changes(bots[0]), bots: [] }
    : { choices: {}, bots: bots.map((bot) => ({ name: bot.name, ...changes(bot) })) };
}

/**
 * What was not chosen is left out, so that a deck may bring its own commander.
 * @param {BotDraft} bot
 * @returns {Changes}
 */
function changes({ choices, commander, typedCommander, deck, decklist }) {
  const chosen = deck === OTHER ? { pasted: decklist } : { named: deck };
  return {
    choices,
    commander: commander === OTHER ? typedCommander : commander,
    deck: deck === PRESET ? undefined : chosen,
  };
}

/**
 * Keeps a refusal with the part that it is about, and brings that part onto the screen.
 * @param {Draft} draft
 * @param {Refusal} [refusal]
 */
export function setRefusal(draft, refusal) {
  for (const part of [draft, ...draft.bots]) part.refusal = undefined;
  const isAboutCards = refusal?.field === 'deck' || refusal?.field === 'commander';
  draft.shown = refusal?.bot ?? draft.shown;
  (isAboutCards ? draft.bots[draft.shown] : draft).refusal = refusal;
}
