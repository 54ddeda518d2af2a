// Asks the server which cards a draft would start the bot with, so that the setup shows those.

import { ask } from '../connection.js';
import { whileWaiting } from '../store.js';
import { withBots } from './draft.js';

/** @import { Draft } from './draft.js' */

/** @type {{ asked?: string, outfit?: Outfit }} */
let known = {};
let isAsking = false;

/**
 * The latest answer, or nothing if the draft would be refused. One question is open at a time.
 * @param {View} view
 * @param {Draft} draft
 */
export function outfitFor({ version }, draft) {
  const chosen = withBots(draft, [draft.bots[draft.shown]]);
  const asked = JSON.stringify([version, chosen]);
  if (asked !== known.asked && !isAsking) {
    isAsking = true;
    whileWaiting(async () => {
      known = { asked, outfit: (await ask('outfit', chosen)).answer };
      isAsking = false;
    });
  }
  return known.outfit;
}
