// Photographs every screen at both sizes and in both themes, into the folder that it is given.

import { chromium } from '@playwright/test';
import { launchOptions, PHONE, TABLET } from './support/browser.js';
import { installCards } from './support/database.js';
import { ANN, BEN, BOT, CY, has, PACK } from './support/fixtures.js';
import { fillBoard, landsGame, THREE_BOTS } from './support/full-board.js';
import { Mirror } from './support/mirror.js';
import { SHIPPED_CARDS, tour, tourRealDeck } from './support/screens.js';
import { installPacks, tourOfSetups } from './support/setups.js';
import { Server } from './support/server.js';
import { PEOPLE, Table } from './support/table.js';

const folder = process.argv[2] ?? 'test-results/screens';
const mirror = await new Mirror().start();
const browser = await chromium.launch(launchOptions);

/** `prepare` fills the server's data folder, and gives the flags to start it with. */
async function photograph(options, play, prepare = withInventedCards) {
  const server = new Server();
  const page = await browser.newPage({ reducedMotion: 'reduce', ...options });
  try {
    await server.start('--seed=1', ...(await prepare(server, page)));
    const table = await new Table(page, server).open();
    await play(table, (name) => page.screenshot({ path: `${folder}/${name}.png` }));
  } finally {
    await page.close();
    await server.remove();
  }
}

async function withInventedCards(server, page) {
  await installCards(server, page);
  return ['--pack', PACK];
}

function withPacks(server) {
  installPacks(server);
  return [mirror.flag];
}

/** The picture at the head of the README. */
async function midGame(table, shoot) {
  await table.arrange(
    { do: 'start', players: PEOPLE },
    has(BOT, 'Vintara Elephant'),
    has(BOT, 'Ribbon Snake'),
    has(ANN, [6, 6], { keywords: ['reach'], commander: true }),
    has(ANN, [2, 2]),
    has(BEN, [1, 1], { count: 3 }),
    has(CY, [2, 1], { keywords: ['flying'] }),
    { do: 'adjust', seat: BOT, tally: 'life', by: -9 },
  );
  await table.playUntil('Damage is dealt');
  await table.playUntil('Bot attacks');
  await table.page.waitForFunction(() => !document.querySelector('[data-swing]'));
  await shoot('table');
}

/** The picture of a full board in `docs/table.md`. */
async function fullBoard(table, shoot) {
  await table.arrange(
    landsGame(),
    has(ANN, [2, 2]),
    has(BEN, [1, 1], { count: 3 }),
    has(CY, [4, 4], { keywords: ['reach'] }),
  );
  await fillBoard(table, BOT);
  await table.card('Yarrow Rite').locator('img').waitFor();
  await shoot('board');
}

await photograph({ viewport: TABLET, deviceScaleFactor: 1.5, colorScheme: 'dark' }, midGame);
await photograph({ viewport: TABLET, deviceScaleFactor: 1.5, colorScheme: 'light' }, fullBoard);
for (const [size, viewport] of Object.entries({ tablet: TABLET, phone: PHONE })) {
  for (const [colorScheme, attack] of Object.entries({ light: 'vendetta', dark: 'standard' })) {
    const shootAll = (kind, play, prepare) =>
      photograph(
        { viewport, colorScheme },
        (table, shoot) =>
          play(table, (screen) => shoot(`${size}-${colorScheme}-${kind}-${screen}`)),
        prepare,
      );
    const real = (bots) => (table, visit) => tourRealDeck(table, { attack, bots }, visit);
    await shootAll('setup', (table, visit) => tourOfSetups(table, mirror, visit), withPacks);
    await shootAll('game', (table, visit) =>
      tour(table, { attack, botCards: SHIPPED_CARDS }, visit),
    );
    await shootAll('one-bot', real());
    await shootAll('three-bots', real(THREE_BOTS));
  }
}
mirror.stop();
await browser.close();
