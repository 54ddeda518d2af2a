// What must stay in sight on a crowded table.

import { readdirSync, readFileSync } from 'node:fs';
import { PHONE, TABLET } from './support/browser.js';
import { ANN, BOT, expect, has, test } from './support/fixtures.js';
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
  await table.arrange(...crowd(['Moody Troll']));
  const foes = table.lane('Ann').locator('.foes');
  const hasArrowhead = async () => {
    const { x, y, width, height } = await foes.boundingBox();
    const patch = (left) =>
      page.screenshot({ clip: { x: x + left, y: y + height - 8, width: 4, height: 8 } });
    return !(await patch(width / 2)).equals(await patch(width / 4));
  };
  expect(await hasArrowhead()).toBe(true);
  await foes.evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await expect.poll(hasArrowhead).toBe(false);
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

for (const viewport of [TABLET, PHONE]) {
  test(`a prompt with many buttons leads to all of them: ${viewport.width} px`, async ({
    scene,
    page,
  }) => {
    await page.setViewportSize(viewport);
    const table = await scene();
    const attackers = [1, 2, 3, 4, 5, 6].map((power) => has(ANN, [power, 9]));
    await table.arrange(has(BOT, 'Stone Ox'), ...attackers);
    await table.tap('Attack the bot', 'Attack with all');
    for (const button of await table.prompt.getByRole('button').all()) {
      await expect(button).toBeInViewport({ ratio: 1 });
    }
    await table.tap('5 more…');
    await expect(table.sheet.getByRole('button', { name: 'Change' })).toHaveCount(6);
  });
}

test('with five people, a phone still has room for a board', async ({ serve, page }) => {
  await page.setViewportSize(PHONE);
  const table = await serve('--players=Ann,Ben,Cy,Dee,Eli');
  await table.tap('Start the game', 'End turn', 'End turn', 'End turn');
  expect((await page.locator('.field').boundingBox()).height).toBeGreaterThan(290);
});

test('the style sheets need nothing that Safari 15.4 lacks, without a stand-in', () => {
  const folder = new URL('../page/css/', import.meta.url);
  const read = (name) => readFileSync(new URL(name, folder), 'utf8').replace(/\/\*.*?\*\//gs, '');
  const rules = (css) => [...css.matchAll(/([^{}]+)\{([^{}]*)\}/g)];
  const selectors = (found) => found.flatMap(([, list]) => list.split(',').map((it) => it.trim()));
  const all = readdirSync(folder).map(read).join('');
  expect(all).not.toMatch(/\((width|height) *[<>]/);
  const mixing = selectors(rules(all).filter(([, , body]) => body.includes('color-mix')));
  expect(selectors(rules(read('older-browsers.css')))).toEqual(expect.arrayContaining(mixing));
});
