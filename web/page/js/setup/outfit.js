// Asks the server which cards a draft would start each bot with, so that the setup shows those.

import { ask } from '../connection.js';
import { store, whileWaiting } from '../store.js';
import { isUnderWay } from './database.js';
import { withBots } from './draft.js';

/** @import { BotDraft, Draft } from './draft.js' */

/** @type {WeakMap<BotDraft, { asked: string, outfit: Outfit }>} */
const known = new WeakMap();
/** @type {Promise<void> | undefined} */
let asking;

/**
 * The latest answer. It lags a moment behind the draft.
 * @param {BotDraft} bot
 * @returns {Outfit}
 */
export function outfitOf(bot) {
  return known.get(bot)?.outfit ?? {};
}

/**
 * Asks about a bot whose cards have changed. One question is open at a time, and each answer
 * draws the screen, which leads to the next.
 * @param {View} view
 * @param {Setup} setup
 * @param {Draft} draft
 */
export function askForOutfits({ version }, { database }, draft) {
  // Each step of a download is a version, and none changes the answer.
  const moment = isUnderWay(database) ? 'fetching' : version;
  for (const bot of [draft.bots[draft.shown], ...draft.bots]) {
    // Its rules do not change its list, and its name may be half typed.
    const chosen = withBots(draft, [{ ...bot, name: 'Bot', choices: {} }]);
    const asked = JSON.stringify([store.link, moment, chosen]);
    if (asking || asked === known.get(bot)?.asked) continue;
    asking = whileWaiting(async () => {
      const { answer, refusal } = await ask('outfit', chosen);
      known.set(bot, { asked, outfit: answer ?? refusal });
      if (answer) bot.refusal = undefined;
      asking = undefined;
    });
  }
}

/** Waits until every answer is up to date. */
export async function outfitsKnown() {
  while (asking) await asking;
}
