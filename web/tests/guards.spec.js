// What the server turns away, and what stays text.

import { once } from 'node:events';
import { get } from 'node:http';
import { ANN, BOT, expect, has, PACK, test } from './support/fixtures.js';

/** `fetch` does not let its caller choose these headers. */
async function statusWith(server, headers, path = '/') {
  const [response] = await once(get(new URL(path, server.url), { headers }), 'response');
  response.destroy();
  return response.statusCode;
}

test('a wrong Host or Origin is turned away', async ({ server }) => {
  const { url } = await server.start();
  expect(url.hostname).toBe('127.0.0.1');
  expect(await statusWith(server, { origin: url.origin })).toBe(200);
  expect(await statusWith(server, { host: `localhost:${url.port}` })).toBe(200);
  for (const path of ['/', '/api/views']) {
    expect(await statusWith(server, { host: `table.example:${url.port}` }, path)).toBe(403);
    expect(await statusWith(server, { origin: 'http://table.example' }, path)).toBe(403);
    expect(await statusWith(server, { origin: 'null' }, path)).toBe(403);
  }
  const policy = (await fetch(url)).headers.get('content-security-policy');
  expect(policy).toContain("default-src 'none'");
});

test('with --lan, everything needs the token', async ({ serve, server }) => {
  const table = await serve('--lan');
  expect(table.page.url()).not.toContain('token');
  const code = table.page.getByRole('img', { name: 'QR code' });
  await expect.poll(() => code.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  await table.tap('Start the game');

  for (const path of ['/', '/?token=', '/?token=wrong', '/api/views', '/api/invitation.svg']) {
    expect(await statusWith(server, {}, path), path).toBe(403);
    expect(await statusWith(server, { cookie: 'fourthseat=wrong' }, path), path).toBe(403);
  }
  expect((await server.post(0, { do: 'next' })).status).toBe(403);

  await server.kill();
  await server.start('--lan');
  await expect(table.page.getByRole('button', { name: 'Start the game' })).toBeVisible();

  await table.page.context().clearCookies();
  await table.tap('Start the game');
  await expect(table.page.getByRole('alert')).toContainText('scan its QR code');
});

test('an oversized or malformed request changes nothing', async ({ scene, server }) => {
  await scene();
  const before = await server.view();
  const statusOf = async (request) => (await server.post(before.version, request)).status;
  expect(await statusOf(has(ANN, 'x'.repeat(1 << 20)))).toBe(413);
  for (const request of [
    { do: 'fly' },
    has(ANN, 'x'.repeat(151), { pt: [1, 1] }),
    has(ANN, [1, 1], { count: 4e9 }),
    has(ANN, [1, 1], { keywords: ['flyng'] }),
    has(9, [1, 1]),
    { do: 'copy', object: 4e9 },
    { do: 'block', attacker: 4e9, blockers: [] },
    { do: 'affect', objects: [4e9], deed: 'destroy' },
    { do: 'turn', seat: 200 },
    { do: 'answer', answer: 'done' },
    { do: 'start' },
  ]) {
    expect(await statusOf(request), JSON.stringify(request)).toBe(422);
  }
  expect(await server.view()).toEqual(before);
});

test('the setup cannot be made to read a file', async ({ server }) => {
  await server.start();
  const { version } = await server.view();
  const file = `${PACK}/pack.toml`;
  for (const more of [{ deck: { named: file } }, { choices: { packs: PACK } }]) {
    const response = await server.post(version, { do: 'start', players: ['Ann'], ...more });
    expect((await response.json()).message).toMatch(/No built-in deck|not a choice on offer/);
  }
});

test('a request cannot name a pack’s folder, or where the cards come from', async ({
  server,
  mirror,
}) => {
  await server.start(mirror.flag);
  const { version } = await server.view();
  const response = await server.post(version, { do: 'use_packs', packs: [PACK] });
  expect((await response.json()).message).toContain('No installed pack is named');

  await server.arrange({ do: 'fetch_cards', api: `${mirror.url}/elsewhere` });
  await expect.poll(async () => (await server.view()).setup.database.state).toBe('done');
  expect(mirror.requests).toEqual(['/bulk-data', '/cards']);
});

test('no screen is sent the bot’s hand or library', async ({ scene, server }) => {
  const table = await scene();
  await table.playUntil('Bot’s turn');
  const view = await server.view();
  expect(view.game.seats[BOT]).toMatchObject({ hand: 4, library: 36 });
  const record = await (await fetch(new URL('api/record', server.url))).text();
  expect(JSON.stringify(view) + record).not.toContain('Giant');
});

test('names and card text that hold markup stay text', async ({ serve, page }) => {
  const [player, card] = ['<b>Zoë</b>', '<img src=x onerror=alert(1)>'];
  const table = await serve('--pack', PACK);
  await page.getByRole('textbox', { name: 'Player 1' }).fill(player);
  await table.tap('Start the game');
  await table.arrange(has(BOT, card), has(ANN, '<i>Bear</i>', { pt: [2, 2] }));

  await expect(table.title).toHaveText(`${player}’s turn`);
  await expect(table.chips(player)).toContainText('<i>Bear</i>');
  await table.tap(table.card(card).getByRole('button'));
  await expect(table.sheet).toContainText('<script>alert(2)</script> & <b>bold</b>');
  await expect(page.locator('body').locator('script, i, img[src=x], b:text-is("Zoë")')).toHaveCount(
    0,
  );
});
