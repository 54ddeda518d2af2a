// What must stay in sight on a crowded table.

import { PHONE } from './support/browser.js';
import { ANN, expect, has, test } from './support/fixtures.js';
import { crowd } from './support/screens.js';

test('a board check shows all of fifteen chips', async ({ scene }) => {
  const table = await scene({ attack: 'vendetta' });
  await table.arrange(...crowd(['Sky Scout', 'Hill Brute']));
  await table.playUntil('Board check');
  for (const name of ['Ann', 'Ben', 'Cy']) {
    await expect(table.chips(name).last()).toBeInViewport({ ratio: 1 });
  }
});

test('an arrowhead shows while a lane has more below', async ({ scene, page }) => {
  const table = await scene({ attack: 'vendetta' });
  await table.arrange(...crowd(['Stone Ox']));
  const foes = table.lane('Ann').locator('.foes');
  const hasArrowhead = async () => {
    const { x, y, width, height } = await foes.boundingBox();
    const patch = (left) =>
      page.screenshot({ clip: { x: x + left, y: y + height - 8, width: 4, height: 8 } });
    return !(await patch(width / 2)).equals(await patch(width / 4));
  };
  expect(await hasArrowhead()).toBe(true);
  await foes.evaluate((list) => list.scrollTo(0, list.scrollHeight));
  expect(await hasArrowhead()).toBe(false);
});

test('on a phone, a long lane keeps its name in sight', async ({ scene, page }) => {
  await page.setViewportSize(PHONE);
  const table = await scene({ attack: 'vendetta' });
  await table.arrange(...crowd(['Moody Troll']));
  await table.lane('Ben').getByRole('article').last().scrollIntoViewIfNeeded();
  await expect(table.chips('Ben').first()).not.toBeInViewport();
  await expect(table.lane('Ben').getByRole('heading')).toBeInViewport({ ratio: 1 });
});

test('a narrow lane has room for every button of an attacker', async ({ serve, server }) => {
  const table = await serve('--players=Ann,Ben,Cy,Dee,Eli');
  await table.tap('Start the game');
  const { bot } = (await server.view()).game;
  await table.arrange(has(bot, 'Flailing Ogre'), has(ANN, [1, 1]));
  await table.playUntil('Bot attacks');
  const foes = table.lane('Ann').locator('.foes');
  await expect(foes.locator('.offers').first().getByRole('button')).toHaveCount(3);
  expect(await foes.evaluate((list) => list.scrollWidth - list.clientWidth)).toBe(0);
});
