// The first screen: go on with a game, or set up a new one.

import { h } from '../dom.js';
import { button } from '../parts/controls.js';
import { fanContent } from '../parts/fan-content.js';
import { icon } from '../parts/icons.js';
import { invitation } from '../parts/invitation.js';
import { notices } from '../parts/notices.js';
import { whileWaiting } from '../store.js';
import { send } from '../taps.js';
import { rulesFold } from './choices.js';
import { mustChoose } from './commander.js';
import { databaseFold } from './database.js';
import { deckPanel, wantsCards } from './deck.js';
import { difficultyPanel } from './difficulty.js';
import { draftFor, newGame, setRefusal } from './draft.js';
import { gamesPanel } from './games.js';
import { askForOutfits, outfitsKnown } from './outfit.js';
import { packsFold } from './packs.js';
import { fault, panel } from './panel.js';
import { playersPanel } from './players.js';

/** @import { Draft } from './draft.js' */

/**
 * @param {View} view
 * @param {Setup} setup
 */
export function setupScreen(view, setup) {
  const draft = draftFor(setup);
  askForOutfits(view, setup, draft);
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
        'div.questions',
        {},
        h('div.column', {}, playersPanel(setup, draft), difficultyPanel(setup, draft)),
        h(
          'div.column',
          {},
          deckPanel(setup, draft),
          rulesFold(setup, draft),
          packsFold(setup),
          !wantsCards(setup, draft.bots[draft.shown]) && databaseFold(setup.database),
          view.lan && panel('phones', 'Phones', invitation(view)),
        ),
      ),
      fanContent(),
    ),
    h(
      'div.setup-foot',
      {},
      draft.refusal?.field !== 'players' && fault(draft, draft.refusal?.field),
      button(['Start the game', icon('next')], () => start(draft), { class: 'primary' }),
    ),
    notices(view),
  );
}

/** @param {Draft} draft */
async function start(draft) {
  const refused = (/** @type {Refusal} */ refusal) => setRefusal(draft, refusal);
  setRefusal(draft);
  await whileWaiting(async () => {
    await outfitsKnown();
    const bot = draft.bots.findIndex(mustChoose);
    if (bot >= 0) refused({ message: 'Choose its commander first.', field: 'commander', bot });
    else await send({ do: 'start', ...newGame(draft) }, { refused });
  });
  document.querySelector('.fault')?.scrollIntoView({ block: 'center' });
}
