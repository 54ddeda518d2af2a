// A deck of one's own, from the list to the first turn, and the card database that it needs.

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { BOT, expect, test } from './support/fixtures.js';
import { CARDS, KING, LIST, QUEEN } from './support/mirror.js';

const REAL = new URL('../../../shared/data/magic/', import.meta.url);

const share = (page) => page.locator('.share h3');
const deckList = (page) => page.getByLabel('Deck', { exact: true });
const botOf = async (server) => (await server.view()).game.seats[BOT];

/** A table whose card database is there already. */
async function withCards(serve, server, ...flags) {
  writeFileSync(`${server.home}/cards.json`, JSON.stringify(CARDS));
  server.run(['cards', 'import', 'cards.json']);
  return serve(...flags);
}

/** The tap in the field is the one that a touch screen needs for pasting. */
async function playInSixTaps(table, list) {
  const { page } = table;
  await table.tap('Paste a list', page.getByLabel('Decklist'));
  await table.pasteHere(list);
  await table.tap('Download the cards');
  await share(page).waitFor({ timeout: 0 });
  await table.tap(page.getByRole('button', { name: /^Play its/ }), 'Leave out the by-hand cards');
  await table.tap('Start the game');
  await expect(table.title).toHaveText('Ann’s turn');
  // Ctrl, V, and the input that they make.
  expect(await table.used()).toEqual({ taps: 6, keys: 3 });
}

test('from an empty data folder, a list is played in 6 taps', async ({ serve, server, mirror }) => {
  await playInSixTaps(await serve(mirror.flag), LIST);
  const bot = await botOf(server);
  expect(bot.command).toMatchObject([{ name: QUEEN }]);
  // The 54 spells that play by themselves, and lands in proportion.
  expect(bot.hand + bot.library).toBe(54 + 31);
  expect(mirror.requests).toEqual(['/bulk-data', '/cards']);
});

test('so is a real list, with every real card', async ({ serve, server, mirror }) => {
  test.skip(!existsSync(REAL), 'The real cards and decks are not beside the project.');
  mirror.file = readFileSync(new URL('oracle-cards.jsonl.gz', REAL));
  const list = readFileSync(new URL('commander-decks/2019-primal-genesis.txt', REAL), 'utf8');
  await playInSixTaps(await serve(mirror.flag), list);
  const [leader] = (await botOf(server)).command;
  expect(list).toContain(`Commander\n1 ${leader.name}\n`);
});

test('a list is described before the deal, as `deck check` describes it', async ({
  serve,
  server,
  page,
}) => {
  const table = await withCards(serve, server);
  await table.paste(LIST);
  await expect(page.locator('.commander .card')).toContainText(QUEEN);
  await expect(share(page)).toHaveText('91 of 100 cards play by themselves');
  await table.unfold('9 cards by hand');
  await expect(page.getByRole('term').first()).toHaveText('Brook Piper');
  await expect(page.getByRole('definition').first()).toHaveText(/each player hums a tune/);

  writeFileSync(`${server.home}/otters.txt`, LIST);
  const { curve } = JSON.parse(server.run(['deck', 'check', '--json', 'otters.txt']));
  await expect(page.locator('.curve b')).toHaveText(curve.filter(Boolean).map(String));
});

test('an unknown name is mended by a tap, or by typing', async ({ serve, server, page }) => {
  const table = await withCards(serve, server);
  await table.paste(`Commander\n1 Odila, Qeen of Weirs\n\nDeck\n9x Fen Scout (FEN) 7\n2 <b>Zzz`);
  await expect(page.locator('.warning')).toContainText('is not a known card');
  await table.tap(`Use ${QUEEN}`);
  await expect(share(page)).toHaveText('10 of 12 cards play by themselves');
  await table.tap('Retype');
  await page.getByLabel('The right name').fill('Moss Elder');
  await table.tap('Replace');
  await expect(share(page)).toHaveText('All 12 cards play by themselves');
  await expect(page.getByLabel('Decklist')).toHaveValue(
    `Commander\n1 ${QUEEN}\n\nDeck\n9x Fen Scout (FEN) 7\n2 Moss Elder\n`,
  );
});

test('a list that marks no commander is asked for one', async ({ serve, server, page }) => {
  const table = await withCards(serve, server);
  await table.paste(`9 Reed Scout\n1 ${QUEEN}\n1 ${KING}\n9 Fen Elder`);
  await table.tap('Start the game');
  await expect(page.getByRole('alert')).toHaveText('Choose its commander first.');
  await table.tap(KING, 'Start the game');
  expect((await botOf(server)).command).toMatchObject([{ name: KING }]);
});

test('partners are both shown, and come back after one was chosen', async ({ serve, server }) => {
  const table = await withCards(serve, server);
  const commander = table.page.getByLabel('Commander', { exact: true });
  const shown = table.page.locator('.commander .card .name');
  await table.paste(`Commander\n1 ${QUEEN}\n1 ${KING}\n\nDeck\n9 Reed Scout`);
  await commander.selectOption(KING);
  await expect(shown).toHaveText([KING]);
  await commander.selectOption('The deck’s own');
  await expect(shown).toHaveText([QUEEN, KING]);
  await table.tap('Start the game');
  expect((await botOf(server)).command).toMatchObject([{ name: QUEEN }, { name: KING }]);
});

test('a file is read as Notepad saves it, and a wrong one loses nothing', async ({
  serve,
  server,
  page,
}) => {
  const table = await withCards(serve, server);
  const choose = async (name, buffer) => {
    const chooser = page.waitForEvent('filechooser');
    await table.tap('Choose a file');
    await (await chooser).setFiles({ name, mimeType: 'text/plain', buffer });
  };
  await choose('otters.txt', Buffer.from(`\uFEFF${LIST.replaceAll('\n', '\r\n')}`, 'utf16le'));
  await expect(share(page)).toHaveText('91 of 100 cards play by themselves');
  await choose('photo.jpg', Buffer.alloc(3 << 20, 255));
  await expect(page.getByRole('alert')).toContainText(
    'photo.jpg: That file is larger than the limit',
  );
  await expect(page.getByLabel('Decklist')).toHaveValue(LIST);
});

test('a list is kept for another night, with its lands, until it is forgotten', async ({
  serve,
  server,
  page,
}) => {
  const table = await withCards(serve, server);
  await table.paste(LIST);
  await table.tap('Play its 36 lands', 'Start the game');
  await server.kill();
  await server.start();
  await table.open();
  const used = deckList(page).getByRole('option', { name: QUEEN });
  await deckList(page).selectOption({ label: await used.textContent() });
  await expect(
    page.getByRole('button', { name: 'Play its 36 lands', pressed: true }),
  ).toBeVisible();
  await table.tap('Forget this list');
  await expect(used).toHaveCount(0);
  await expect(page.getByLabel('Decklist')).toHaveValue(LIST);
});

test('a download shows how far it has come, and a game goes on meanwhile', async ({
  serve,
  mirror,
  page,
}) => {
  const table = await serve(mirror.flag);
  const release = mirror.hold();
  await table.unfold('Card database');
  await table.tap('Download the cards');
  const bar = page.getByRole('progressbar');
  await expect(bar).toHaveAttribute('max', `${mirror.file.length}`);
  await expect(bar).toHaveAttribute('value', `${mirror.file.length >> 1}`);
  await table.tap('Start the game', 'End turn');
  await expect(table.title).toHaveText('Ben’s turn');

  release(true);
  await table.tap('Menu', 'New game');
  await table.paste(LIST);
  await expect(share(page)).toHaveText('91 of 100 cards play by themselves');
});

test('an update that fails or is stopped changes nothing, and the next one counts', async ({
  serve,
  server,
  mirror,
  page,
}) => {
  const table = await withCards(serve, server, mirror.flag);
  const database = () => readFileSync(`${server.home}/cards.sqlite`);
  const before = database();
  const novelty = { ...CARDS.at(-1), name: 'Quite Unheard-Of' };
  mirror.file = Buffer.from(JSON.stringify([...CARDS, novelty]));
  await table.paste(`${LIST}1 ${novelty.name}`);

  mirror.status = 429;
  await table.tap('Update the cards');
  await expect(page.getByRole('alert')).toContainText('Wait 30 seconds');
  mirror.status = undefined;
  mirror.hold()(false);
  await table.tap('Update the cards');
  await expect(page.getByRole('alert')).toContainText('cannot be read to its end');
  const release = mirror.hold();
  await table.tap('Update the cards', 'Stop');
  release(true);
  await expect(page.getByRole('button', { name: 'Update the cards' })).toBeVisible();
  expect(database().equals(before)).toBe(true);

  await table.tap('Update the cards');
  await expect(share(page)).toHaveText('92 of 101 cards play by themselves');
  await table.unfold('Card database');
  await table.tap('Update the cards');
  await expect(page.getByRole('status')).toHaveText('The cards are up to date.');
});

test('the page never sends anyone to a terminal', async ({ serve, server, mirror, page }) => {
  const table = await serve(mirror.flag);
  const isRefused = async (why) => {
    await table.tap('Start the game');
    await expect(page.getByRole('alert').first()).toContainText(why);
    await expect(page.locator('main')).not.toContainText('fourthseat cards');
  };
  await table.paste('https://decks.example/42');
  await isRefused('This is a link, not a decklist');
  await table.paste(LIST);
  await isRefused('nothing to play');
  writeFileSync(`${server.home}/cards.sqlite`, 'scribbles');
  await table.paste(`${LIST}\n`);
  await isRefused('The card database cannot be read');

  await table.unfold('Card database');
  await table.tap(page.getByRole('button', { name: / the cards$/ }));
  await expect(share(page)).toHaveText('91 of 100 cards play by themselves');
});
