// Gives each test a server of its own, and fails it on any error in the page.

import { test as base, expect } from '@playwright/test';
import { fileURLToPath } from 'node:url';
import { Mirror } from './mirror.js';
import { Server } from './server.js';
import { PEOPLE, Table } from './table.js';

export { expect };

/** Cards and choices that only these tests use. */
export const PACK = fileURLToPath(new URL('../pack', import.meta.url));

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads what a fixture needs from here.
  server: async ({}, use) => {
    const server = new Server();
    await use(server);
    await server.remove();
  },

  // eslint-disable-next-line no-empty-pattern -- As above.
  mirror: async ({}, use) => {
    const mirror = await new Mirror().start();
    await use(mirror);
    mirror.stop();
  },

  /** Starts the server with these flags, and opens its first screen. */
  serve: async ({ page, server }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => {
      if (/Content.Security.Policy/i.test(message.text())) errors.push(message.text());
    });
    await use(async (...flags) => new Table(page, await server.start('--seed=1', ...flags)).open());
    expect(errors).toEqual([]);
  },

  /** Opens a game under plain rules, in which the bot draws nothing but what `deck` lists. */
  scene: async ({ serve }, use) => {
    await use(async ({ deck = '40 Distant Giant', attack = 'standard', flags = [] } = {}) => {
      const table = await serve('--pack', PACK, ...flags);
      const choices = { play: 'highest', attack };
      const game = { players: PEOPLE, commander: 'none', deck: { pasted: deck }, choices };
      await table.arrange({ do: 'start', ...game });
      return table;
    });
  },
});

export const [ANN, BEN, CY, BOT] = [0, 1, 2, 3];

/** The request that puts a known card, or a creature of this size, on a seat's board. */
export function has(seat, card, more = {}) {
  return { do: 'add', seat, ...(Array.isArray(card) ? { pt: card } : { name: card }), ...more };
}
