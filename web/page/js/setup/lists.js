// Has the server read a file, or correct a name in a list. It alone knows the formats.

import { ask } from '../connection.js';
import { whileWaiting } from '../store.js';

/** @import { BotDraft } from './draft.js' */

/**
 * @param {Setup} setup
 * @param {BotDraft} bot
 * @param {File} file
 * @param {(list: string) => void} use
 */
export function readFile(setup, bot, file, use) {
  // One byte too many is enough for the server to refuse it.
  const start = file.slice(0, setup.most_file_bytes + 1);
  return whileWaiting(async () => {
    const bytes = await start.arrayBuffer().catch(() => undefined);
    const { answer, refusal } = bytes
      ? await ask('list', { read: [...new Uint8Array(bytes)] })
      : { refusal: { message: 'It cannot be read.' } };
    if (refusal) bot.refusal = { field: 'deck', message: `${file.name}: ${refusal.message}` };
    else use(answer);
  });
}

/**
 * @param {BotDraft} bot
 * @param {UnknownCard} card
 * @param {string} right
 */
export function mend(bot, { line, name: wrong }, right) {
  const list = bot.decklist;
  return whileWaiting(async () => {
    const { answer, refusal } = await ask('list', { mend: { list, line, wrong, right } });
    // What was typed meanwhile is not overwritten.
    if (bot.decklist !== list) return;
    bot.decklist = answer ?? list;
    bot.refusal = refusal && { field: 'deck', message: refusal.message };
  });
}
