// Nothing is lost, and nothing happens twice.

import { BEN, BOT, expect, has, PACK, test } from './support/fixtures.js';
import { Table } from './support/table.js';

/** Ben has blocked the Brute's copy, and damage is still to come. */
async function midCombat(scene, flags) {
  const table = await scene({ attack: 'vendetta', flags });
  await table.arrange(has(BOT, 'Hill Brute'), has(BEN, [1, 1]));
  await table.playUntil('Bot attacks');
  await table.tap(table.chips('Ben'), 'Block Hill Brute 4/4');
  return table;
}

async function finishCombat(table) {
  await table.tap('Deal damage');
  await expect(table.page.locator('.life-total')).toHaveText(['36', '40', '36', '40']);
  await expect(table.chips('Ben')).toHaveCount(0);
}

test('a reload in mid-combat loses nothing', async ({ scene }) => {
  const table = await midCombat(scene);
  const before = await table.picture();
  await table.page.reload();
  await table.settled();
  expect(await table.picture()).toBe(before);
  await finishCombat(table);
});

test('a killed server is shown, found again, and offers the game first', async ({
  scene,
  server,
}) => {
  const table = await midCombat(scene);
  const before = await table.picture();
  await server.kill();
  await expect(table.page.getByRole('alert')).toContainText('The connection is lost');
  await table.primary.click();
  await expect(table.page.locator('.refusal')).toContainText('The server did not answer');

  await server.start();
  await expect(table.page.locator('.unfinished')).toContainText('Round 1 · Ann 40');
  await expect(table.page.locator('.refusal')).toBeHidden();
  await table.tap('Go on with it');
  expect(await table.picture()).toBe(before);
  await finishCombat(table);
});

test('with --save, a killed server comes straight back to the game', async ({ scene, server }) => {
  const table = await midCombat(scene, ['--save=game.save']);
  await server.kill();
  await expect(table.page.locator('.offline')).toBeVisible();
  await server.start('--save=game.save');
  await table.settled();
  await finishCombat(table);
});

test('a game goes from the terminal to the page and back', async ({ serve, server }) => {
  const play = (lines) => server.run(['play', '--save=game.save', '--pack', PACK], lines);
  play('Ann life 31; Ben has Bear 2/2');
  const table = await serve('--save=game.save');
  await expect(table.life('Ann')).toHaveText('31');
  await table.tap('Cy loses 1 life', table.chips('Ben'), 'Tap');
  await server.kill();
  expect(play('expect Cy life 39; expect Bear tapped')).toContain('Bear tapped');
});

test('two screens follow each other', async ({ scene, server, browser }) => {
  const tablet = await scene();
  const phone = await new Table(await browser.newPage(), server).open();
  await phone.tap('Ben loses 1 life', 'Add a 3/3 for Cy');
  await expect(tablet.chips('Cy')).toHaveText('3/3');
  await tablet.tap('End turn');
  await expect(phone.title).toHaveText('Ben’s turn');
  expect(await phone.picture()).toBe(await tablet.picture());
  await phone.page.close();
});

test('a tap on a stale screen is refused', async ({ scene, server }) => {
  const table = await scene();
  // Another screen ends the turn while this tap is on its way.
  const overtake = async (route) => {
    await server.arrange({ do: 'next' });
    await route.continue();
  };
  await table.page.route('**/api/taps', overtake, { times: 1 });
  await table.tap('End turn');
  await expect(table.page.getByRole('alert')).toContainText('so it did nothing');
  await expect(table.title).toHaveText('Ben’s turn');
  expect((await server.view()).game.active).toBe(BEN);
});

test('a request that is sent twice is applied once', async ({ scene, server }) => {
  await scene();
  const { version } = await server.view();
  const twice = await Promise.all([1, 2].map(() => server.post(version, { do: 'next' })));
  expect(twice.map((response) => response.status).sort()).toEqual([200, 409]);
});

test('a burst of taps on a life counter all count, but not on the main button', async ({
  scene,
}) => {
  const table = await scene();
  const burst = async (name) => {
    const control = table.page.getByRole('button', { name });
    await control.evaluate((button) => [1, 2, 3, 4, 5].forEach(() => button.click()));
    await table.settled();
  };
  await burst('Ann loses 1 life');
  await expect(table.life('Ann')).toHaveText('35');
  await burst('End turn');
  await expect(table.title).toHaveText('Ben’s turn');
});

test('undo and redo go through a whole turn of the bot’s', async ({ scene }) => {
  const table = await scene({ deck: '40 Sky Scout', attack: 'vendetta' });
  await table.arrange(has(BOT, 'Hill Brute'));
  await table.playUntil('Cy’s turn');
  const board = () => table.page.locator('.lives, .field, .prompt').allInnerTexts();
  const moments = [await board()];
  for (const step of ['End turn', 'Continue', 'Boards are right', 'Deal damage', 'Next turn']) {
    await table.tap(step);
    moments.push(await board());
  }
  for (const moment of moments.toReversed().slice(1)) {
    await table.tap('Undo');
    expect(await board()).toEqual(moment);
  }
  for (const moment of moments.slice(1)) {
    await table.tap('Redo');
    expect(await board()).toEqual(moment);
  }
  await expect(table.page.getByRole('button', { name: 'Redo' })).toBeDisabled();
});
