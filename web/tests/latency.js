// Measures the time from a tap to the new picture. Run `cargo build --release` first.

import { chromium } from '@playwright/test';
import { launchOptions, TABLET } from './support/browser.js';
import { installCards } from './support/database.js';
import { ANN, BEN, CY } from './support/fixtures.js';
import { fillBoard, landsGame, sturdyPeople } from './support/full-board.js';
import { crowd, SHIPPED_CARDS } from './support/screens.js';
import { builtBinary, Server } from './support/server.js';
import { PEOPLE, Table } from './support/table.js';

const ROUNDS = 10;

/** In the page: times each click until the frame that shows the server's answer has been painted. */
function stopwatch() {
  const page = document.getElementById('page');
  let start;
  addEventListener('click', (event) => (start = event.timeStamp), { capture: true });
  const painted = () => window.lap(performance.now() - start);
  const answered = () =>
    page.hasAttribute('data-settled') && requestAnimationFrame(() => setTimeout(painted));
  new MutationObserver(answered).observe(page, { attributeFilter: ['data-settled'] });
}

const byShippedRules = (scene) => async (table) => {
  const longLife = (seat) => ({ do: 'adjust', seat, tally: 'life', by: 900 });
  await table.arrange({ do: 'start', players: PEOPLE }, ...[ANN, BEN, CY].map(longLife), ...scene);
};

const withFullBoard = (attack) => async (table) => {
  const { game } = await table.arrange(landsGame({ attack }));
  await table.arrange(...sturdyPeople(game));
  await fillBoard(table, game.bot);
  await table.card('Yarrow Rite').locator('img').waitFor();
};

async function measure(browser, title, begin) {
  const server = new Server(builtBinary('release'));
  const page = await browser.newPage({ viewport: TABLET });
  await installCards(server, page);
  try {
    const table = await new Table(page, await server.start('--seed=1')).open();
    await begin(table);

    let lap;
    await page.exposeFunction('lap', (milliseconds) => lap(milliseconds));
    await page.evaluate(stopwatch);
    const times = [];
    // The mouse is driven directly, so that the driver's own polling takes no time from the page.
    const time = async (control) => {
      const { x, y, width, height } = await control.boundingBox();
      const measured = new Promise((resolve) => (lap = resolve));
      await page.mouse.click(x + width / 2, y + height / 2);
      times.push(await measured);
    };
    const isOver = async () =>
      (await table.hasEnded()) || (await server.view()).game.round > ROUNDS;
    while (!(await isOver())) {
      await time(page.getByRole('button', { name: 'Bot gains 1 life' }));
      await time(table.prompt.locator('.primary, .options .button').last());
    }
    report(title, times);
  } finally {
    await page.close();
    await server.remove();
  }
}

function report(title, times) {
  times.sort((one, other) => one - other);
  const at = (share) => `${times[Math.ceil(share * times.length) - 1].toFixed(0)} ms`;
  console.log(`${title}: ${times.length} taps, median ${at(0.5)}, 95% ${at(0.95)}, worst ${at(1)}`);
}

const browser = await chromium.launch(launchOptions);
await measure(browser, 'From empty boards', byShippedRules([]));
await measure(browser, 'From 15 creatures a seat', byShippedRules(crowd(SHIPPED_CARDS)));
await measure(browser, 'From a real deck’s full board', withFullBoard('standard'));
await measure(browser, 'The same under Vendetta', withFullBoard('vendetta'));
await browser.close();
