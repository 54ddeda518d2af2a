// The first screen: go on with a game, or set up a new one.

import { h } from '../dom.js';
import { button } from '../parts/controls.js';
import { fanContent } from '../parts/fan-content.js';
import { icon } from '../parts/icons.js';
import { invitation } from '../parts/invitation.js';
import { notices } from '../parts/notices.js';
import { send } from '../taps.js';
import { commanderPanel, deckPanel } from './cards.js';
import { choicePanel, optionsPanel } from './choices.js';
import { draftFor, newGame, OTHER, PRESET, setRefusal } from './draft.js';
import { gamesPanel } from './games.js';
import { outfitFor } from './outfit.js';
import { fault, panel } from './panel.js';
import { botTabs, playersPanel } from './players.js';

/** @import { Draft } from './draft.js' */

/** The optional rules that anyone who brings a decklist has to think about. */
const ABOUT_THE_DECK = ['mana', 'by_hand'];

/**
 * @param {View} view
 * @param {Setup} setup
 */
export function setupScreen(view, setup) {
  const draft = draftFor(setup);
  const bot = draft.bots[draft.shown];
  const outfit = outfitFor(view, draft);
  const methods = setup.choices.filter((it) => !it.optional).map((it) => choicePanel(bot, it));
  const isListed = bot.deck === OTHER || (bot.deck === PRESET && setup.deck !== undefined);
  const forDeck = setup.choices.filter(({ key }) => isListed && ABOUT_THE_DECK.includes(key));
  const options = setup.choices.filter((choice) => choice.optional && !forDeck.includes(choice));
  return h(
    'main.setup',
    { 'data-hue': 'bot' },
    h(
      'div.setup-form',
      {},
      h(
        'header.masthead',
        {},
        h('img.logo', { src: 'icon.svg', alt: '' }),
        h('h1', {}, 'Fourth Seat'),
        h('p', {}, 'A fourth player for your Commander table'),
      ),
      gamesPanel(setup.games),
      h(
        'div.panels',
        {},
        h('div.column', {}, playersPanel(setup, draft), methods.slice(2)),
        h(
          'div.column',
          {},
          botTabs(draft),
          commanderPanel(setup, bot, outfit),
          deckPanel(setup, bot, outfit),
        ),
        h(
          'div.column',
          {},
          forDeck.map((it) => choicePanel(bot, it)),
          methods.slice(0, 2),
        ),
      ),
      optionsPanel(bot, options),
      view.lan && panel(draft, 'phones', 'Phones', invitation(view)),
      fanContent(),
    ),
    h(
      'div.setup-foot',
      {},
      fault(draft, undefined),
      button(['Start the game', icon('next')], () => start(draft), { class: 'primary' }),
    ),
    notices(view),
  );
}

/** @param {Draft} draft */
async function start(draft) {
  setRefusal(draft);
  await send(
    { do: 'start', ...newGame(draft) },
    { refused: (refusal) => setRefusal(draft, refusal) },
  );
  document.querySelector('.fault')?.scrollIntoView({ block: 'center' });
}
