// Clumsy fingers, on touch screens: a double tap does one thing, and no tap on a counter is lost.

import { PHONE, TABLET } from './support/browser.js';
import { ANN, BEN, BOT, expect, has, test } from './support/fixtures.js';
import { Table } from './support/table.js';

test.use({ hasTouch: true });

/**
 * Touches the same spot twice, the second time once the first has had its effect.
 * The page's clock stands still between them, so that a busy machine cannot stretch the gap.
 */
async function doubleTap(table, target, gap) {
  const { page } = table;
  const control = target.click
    ? target
    : table.inReach.getByRole('button', { name: target, exact: true });
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  for (const wait of [gap, 500]) {
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await page.locator('#page[data-settled]').waitFor();
    await page.clock.runFor(wait);
  }
}

for (const [size, viewport, gap] of [
  ['tablet', TABLET, 300],
  ['phone', PHONE, 80],
]) {
  test(`a double tap does one thing: ${size}`, async ({ scene, page, server }) => {
    await page.setViewportSize(viewport);
    await page.clock.install({ time: 0 });
    const table = await scene();
    await table.arrange(has(BOT, 'Hill Brute'), has(BEN, [1, 1]));
    // The page takes the leap for a silent server, and connects again a second later.
    await page.clock.pauseAt(3_600_000);
    await page.clock.runFor(2000);
    await page.locator('#page[data-settled]').waitFor();
    const twice = async (target, taps) => {
      const before = (await server.view()).version;
      await doubleTap(table, target, gap);
      expect((await server.view()).version - before, `${target}`).toBe(taps);
    };

    await twice('End turn', 1);
    await expect(table.title).toHaveText('Ben’s turn');
    const openers = [
      'Menu',
      'Sweeper',
      'Mill, discard…',
      'Add another creature for Ann',
      'Attack the bot',
    ];
    for (const opener of [
      ...openers,
      table.life('Cy'),
      table.chips('Ben'),
      table.card('Hill Brute').locator('.face'),
    ]) {
      await twice(opener, 0);
      await expect(table.sheet).toBeVisible();
      await twice('Close', 0);
      await expect(table.sheet).toBeHidden();
    }
    await twice('Add another creature for Cy', 0);
    await twice('Flying', 0);
    await twice('Add 2/2', 1);
    await expect(table.chips('Cy')).toHaveAccessibleName('2/2, Flying');
    await twice(table.chips('Cy'), 0);
    await twice('How many: less', 1);
    await expect(table.sheet).toBeHidden();

    for (const step of ['Skip to the bot', 'Continue', 'Boards are right']) await twice(step, 1);
    await expect(table.title).toHaveText('Bot attacks');
    await twice('Cy loses 1 life', 2);
  });
}

test('three screens change life at once over a slow link, and every tap counts once', async ({
  scene,
  server,
  browser,
}) => {
  const tablet = await scene();
  const phone = async () =>
    new Table(await browser.newPage({ viewport: PHONE, hasTouch: true }), server).open();
  const screens = [tablet, await phone(), await phone()];
  const delay = () => new Promise((resolve) => setTimeout(resolve, 100));
  const tapAway = async ({ page }, name) => {
    let sent = 0;
    await page.route('**/api/taps', async (route) => {
      await delay();
      const response = await route.fetch();
      await delay();
      // Now and then a tap arrives, and its answer is lost.
      await (++sent % 5 === 0 ? route.abort() : route.fulfill({ response }));
    });
    for (let taps = 0; taps < 14; taps++) {
      await page.getByRole('button', { name: `${taps % 2 ? name : 'Bot'} loses 1 life` }).tap();
    }
  };
  await Promise.all(screens.map((screen, place) => tapAway(screen, ['Ann', 'Ben', 'Cy'][place])));
  for (const screen of screens) await screen.settled();
  for (const { page } of screens) {
    await expect(page.locator('.life-total')).toHaveText(['33', '33', '33', '19']);
    await expect(page.locator('.refusal')).toBeHidden();
  }
  await expect(tablet.story.locator('.line', { hasText: 'life' })).toHaveCount(4);
  await Promise.all(screens.slice(1).map(({ page }) => page.close()));
});

test('a change of life elsewhere does not hold up the large button', async ({ scene, server }) => {
  const table = await scene();
  const overtake = async (route) => {
    await server.arrange({ do: 'adjust', seat: ANN, tally: 'life', by: -1 });
    await route.continue();
  };
  await table.page.route('**/api/taps', overtake, { times: 1 });
  await table.tap('End turn');
  await expect(table.title).toHaveText('Ben’s turn');
  await expect(table.life('Ann')).toHaveText('39');
});
