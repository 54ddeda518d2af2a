// The setup as it is being filled in.

import { recall, remember } from '../storage.js';

/** Stands for "not on the list" in a list of commanders or decks. */
export const OTHER = '';
/** Stands for the deck that the rules give the bot. No deck's name has a slash. */
export const PRESET = '/';

const KEY = 'draft';

/**
 * @typedef {object} Draft
 * @property {string} preset What it began as, which tells it from a draft for another setup.
 * @property {string[]} players
 * @property {number} first The place of whoever begins. The bot's is the last.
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
export function draftFor({ preset }) {
  kept ??= JSON.parse(recall('sessionStorage', KEY) ?? 'null') ?? undefined;
  if (kept?.preset !== JSON.stringify(preset)) kept = newDraft(preset);
  remember('sessionStorage', KEY, JSON.stringify({ ...kept, refusal: undefined }));
  return kept;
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
  const { players, first, commander, deck = { named: PRESET }, choices } = preset;
  return {
    preset: JSON.stringify(preset),
    players: [...players],
    first,
    commander,
    typedCommander: '',
    deck: 'named' in deck ? deck.named : OTHER,
    decklist: 'pasted' in deck ? deck.pasted : '',
    choices: { ...choices },
  };
}

/**
 * What was not chosen is left out, so that a deck may bring its own commander.
 * @param {Draft} draft
 * @returns {NewGame}
 */
export function newGame({ players, first, choices, ...draft }) {
  const deck = draft.deck === OTHER ? { pasted: draft.decklist } : { named: draft.deck };
  return {
    players,
    first,
    choices,
    commander: draft.commander === OTHER ? draft.typedCommander : draft.commander,
    deck: draft.deck === PRESET ? undefined : deck,
  };
}
