// The bot's commander and its deck.

import { h } from '../dom.js';
import { select, withValue } from '../parts/controls.js';
import { stillCard } from '../parts/face.js';
import { nameField } from '../parts/name-field.js';
import { OTHER, PRESET } from './draft.js';
import { help, panel } from './panel.js';

/** @import { BotDraft } from './draft.js' */

const NONE = 'none';

/**
 * It shows the commander that the game would start with, be it chosen here or by the deck.
 * @param {Setup} setup
 * @param {BotDraft} draft
 * @param {Outfit | undefined} outfit
 */
export function commanderPanel(setup, draft, outfit) {
  const leaders = outfit?.commanders ?? [];
  const chosen = draft.commander ?? (outfit ? (leaders[0]?.name ?? NONE) : setup.commander);
  const offered = [...leaders, ...setup.commanders].map((face) => face.name);
  const names = new Set([...offered, ...(outfit?.legends ?? []), chosen || NONE].sort());
  names.delete(NONE);
  /** @type {[string, string][]} */
  const options = [...names].map((name) => [name, name]);
  options.push([NONE, 'No commander'], [OTHER, 'Another card…']);
  return panel(
    draft,
    'commander',
    'Commander',
    help('The card that leads the bot. A deck brings its own.'),
    select('Commander', options, chosen, (name) => (draft.commander = name)),
    draft.commander === OTHER &&
      nameField('Commander’s name', draft.typedCommander, (name) => (draft.typedCommander = name)),
    leaders.map(stillCard),
  );
}

/**
 * @param {Setup} setup
 * @param {BotDraft} draft
 * @param {Outfit | undefined} outfit
 */
export function deckPanel({ deck, deck_titles: titles }, draft, outfit) {
  const options = Object.entries(titles).filter(([name]) => name !== deck || name === draft.deck);
  options.unshift([PRESET, deck ? (titles[deck] ?? deck) : 'The commander’s own']);
  options.push([OTHER, 'Paste a decklist…']);
  return panel(
    draft,
    'deck',
    'Deck',
    help('What the bot plays: a built-in deck, or any list.'),
    select('Deck', options, draft.deck, (name) => (draft.deck = name)),
    draft.deck === OTHER &&
      h('textarea', {
        'aria-label': 'Decklist',
        placeholder: 'One card a line, or an export from a deck builder',
        rows: 7,
        spellcheck: 'false',
        value: draft.decklist,
        oninput: withValue((text) => (draft.decklist = text)),
      }),
    outfit?.notices.map((notice) => help(notice, 'p.meaning')),
  );
}
