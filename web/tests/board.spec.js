// A real deck's board: full, with pictures, and told in a few lines.

import { installCards, PRINTED_TEXT, UNREAD_LINE } from './support/database.js';
import { ANN, BOT, expect, has, PACK, test as base } from './support/fixtures.js';
import { fillBoard, landsGame, sturdyPeople } from './support/full-board.js';

const test = base.extend({
  /** Opens a game with lands, and with the invented database. */
  real: async ({ serve, server, page }, use) => {
    await installCards(server, page);
    await use(async (options) => {
      const table = await serve('--pack', PACK);
      const { game } = await table.arrange(landsGame(options));
      await table.arrange(...sturdyPeople(game));
      return table;
    });
  },
});

const face = (table, label) => table.card(label).locator('.face');
const names = (cards) => cards.evaluateAll((all) => all.map((card) => card.ariaLabel));

/** In the page: the pictures that are not whole, in shape, in their own colours and uncovered. */
function spoiledPictures() {
  const isSpoiled = (image) => {
    image.scrollIntoView({ block: 'center', inline: 'center' });
    const { x, y, width, height } = image.getBoundingClientRect();
    const spots = [0.06, 0.5, 0.94].flatMap((across) =>
      [0.04, 0.5, 0.96].map((down) => [x + across * width, y + down * height]),
    );
    const isTinted = (it) => {
      const { filter, opacity } = getComputedStyle(it);
      return (
        filter !== 'none' || opacity !== '1' || (it.parentElement && isTinted(it.parentElement))
      );
    };
    return (
      Math.abs(width / height - 488 / 680) > 0.01 ||
      isTinted(image) ||
      spots.some((spot) => document.elementFromPoint(...spot) !== image)
    );
  };
  const images = (document.querySelector('dialog[open]') ?? document).querySelectorAll('img.print');
  return [...images].filter((it) => it.checkVisibility() && isSpoiled(it)).map((it) => it.src);
}

test('a full board is all in sight, with each Aura and Equipment after its bearer', async ({
  real,
  page,
}) => {
  const table = await real();
  await fillBoard(table, BOT);
  const cards = table.shelf.getByRole('article');
  await expect(cards).toHaveCount(25 + 3);
  await expect(table.shelf).not.toHaveAttribute('data-more');
  await expect(cards.last()).toBeInViewport({ ratio: 1 });
  await expect(table.chips('Ann').last()).toBeInViewport({ ratio: 1 });
  await expect(table.shelf.getByRole('button', { name: 'Lands: 12 of 12' })).toBeVisible();
  await expect(table.card('Rabbit').locator('.size')).toHaveText('1/1×18');
  await expect(table.card('Sela, Tide Reader').getByLabel('4 loyalty')).toBeVisible();

  const order = await names(cards);
  expect(order.slice(0, 2)).toEqual(['Torvin the Unlit', 'Sela, Tide Reader']);
  expect(order[order.indexOf('Bramble Colossus') + 1]).toBe('Oaken Mantle');
  expect(order[order.indexOf('Dune Strider') + 1]).toBe('Quarry Maul');
  await table.tap(face(table, 'Dune Strider'), 'Quarry Maul');
  await expect(table.sheet.getByRole('heading', { level: 2 })).toHaveText('Quarry Maul');

  await table.tap('Close', page.locator('.counts'));
  await expect(page.locator('.counts')).toContainText('14 Graveyard 3 Exile');
  await expect(table.sheet).toContainText(/Graveyard: 14 cards, \d+ of them/);
});

test('a token that bears something leaves its pile, and a chip says what is on it', async ({
  real,
}) => {
  const table = await real();
  const rabbits = has(BOT, [1, 1], { name: 'Rabbit', count: 3, token: true });
  const cards = [rabbits, has(BOT, 'Reed Buckler'), has(BOT, 'Pinion Charm')];
  const { game } = await table.arrange(...cards);
  const idOf = (label) => game.cards.find((card) => card.label === label).ids[0];
  const attach = (name, to) => ({
    do: 'affect',
    objects: [idOf(name)],
    deed: { attach: idOf(to) },
  });
  await table.arrange(attach('Reed Buckler', 'Rabbit'), attach('Pinion Charm', '2/2'));
  await expect(table.card('Rabbit').locator('.marks')).toHaveText(['×2', 'With Reed Buckler']);
  await expect(table.card('Pinion Charm')).toContainText('On Ann’s 2/2');
  await expect(table.chips('Ann').first()).toContainText('With Pinion Charm');
});

test('under Vendetta the originals are one tile, and an attacker is its own Block', async ({
  real,
}) => {
  const table = await real({ attack: 'vendetta' });
  await fillBoard(table, BOT);
  await table.tap('13 originals');
  await expect(table.sheet.getByRole('article')).toHaveCount(13);
  await table.tap('Close');
  await table.playUntil('Bot attacks');
  await expect(table.lane('Ben').locator('.arrow')).toHaveText(/^\d+ attack Ben, \d+\spower$/);
  await table.tap('Block Bramble Colossus vs Ben');
  await expect(table.sheet).toContainText('Trample');
  await table.tap(table.sheet.locator('.chip').first(), 'Block with 1');
  await expect(table.lane('Ben')).toContainText('Blocked by 2/2');
});

test('its turn is a few lines, and its new cards are large', async ({ real, page }) => {
  const table = await real({ deck: '20 Call the Warren\n20 Second Helping\n20 Misty Ford' });
  await table.arrange(has(BOT, 'Misty Ford', { count: 9 }), has(BOT, 'Nettle Boar'));
  await table.playUntil('Bot casts');
  const news = page.getByRole('region', { name: 'New cards' });
  const shown = await names(news.getByRole('article'));
  expect(new Set(shown)).toEqual(new Set(['Call the Warren', 'Second Helping', 'Rabbit', 'Goat']));
  expect(await names(table.shelf.getByRole('article'))).toEqual(['Nettle Boar']);

  const told = table.story.locator('.line[data-fresh]');
  await expect(told).toHaveText([
    "Round 1: Bot's turn",
    /^Bot draws 1 card/,
    /^Bot casts .*Call the Warren/,
    /Rabbit enter \(1\/3\)/,
    /Goat enters? \(7\/1\)/,
  ]);
  const payment = table.story.getByText('Bot pays').first();
  await expect(payment).toBeHidden();
  await table.tap(told.nth(2));
  await expect(payment).toBeVisible();

  // This one is back in the library by now.
  await table.tap(news.getByRole('button', { name: 'Counter Second Helping' }).first());
  await expect(table.story).toContainText('Second Helping is countered');
});

test('a question offers creatures that are alike once, beside the card that asks', async ({
  real,
}) => {
  const table = await real({ deck: '20 Grim Tithe\n20 Misty Ford' });
  await table.arrange(has(ANN, [2, 2], { count: 9 }));
  await table.playUntil('Grim Tithe');
  await expect(table.prompt.locator('img')).toBeVisible();
  const answers = ['Ann’s 2/2', 'Ann’s 1/4 reach', 'Ann’s 5/5', 'Something else'];
  await expect(table.prompt.locator('.options .button')).toHaveText(answers);
});

test('a picture is shown whole and uncovered, wherever it is', async ({ real, page }) => {
  const table = await real();
  const check = async (where) => {
    await expect(where.locator('img.print').first()).toHaveJSProperty('naturalWidth', 488);
    expect(await page.evaluate(spoiledPictures)).toEqual([]);
  };
  const { game } = await table.arrange(has(BOT, 'Hearth Drake'));
  const objects = game.cards.at(-1).ids;
  const deeds = ['tap', { counters: { kind: '+1/+1', by: 2 } }];
  await table.arrange(...deeds.map((deed) => ({ do: 'affect', objects, deed })));
  await check(table.card('Hearth Drake'));
  await expect(table.card('Hearth Drake').locator('.caption')).toContainText(
    '7/7Tapped · 2 × +1/+1',
  );
  await table.tap(face(table, 'Hearth Drake'));
  await check(table.sheet);
  await table.tap('Close');

  await fillBoard(table, BOT);
  await check(table.card('Nettle Boar'));
  await table.playUntil('Bot casts');
  await check(page.locator('.news'));
  await table.tap('Menu');
  await expect(table.sheet).toContainText('pictures come from Scryfall');
});

test('a card is drawn if its picture fails', async ({ real, page }) => {
  const table = await real();
  await page.route('**/api/picture?name=Nettle*', (route) => route.fulfill({ body: 'No picture' }));
  const failed = page.waitForResponse('**/api/picture?name=Nettle*');
  await table.arrange(has(BOT, 'Nettle Boar'), has(BOT, 'Jasper Ram'));
  await failed;
  await expect(table.card('Nettle Boar').locator('.art')).toBeVisible();
  await expect(table.shelf.locator('img')).toHaveAttribute('alt', 'Jasper Ram');
});

test('a card that is face down has no picture until it is turned over', async ({ real, page }) => {
  const table = await real({ deck: '20 Veiled Ox\n20 Misty Ford' });
  await table.arrange(has(BOT, 'Misty Ford', { count: 2 }));
  await table.playUntil('Bot casts');
  await expect.poll(async () => (await table.server.view()).pictures).toContain('Veiled Ox');
  await table.tap(page.locator('.news .face'));
  await expect(page.locator('img.print')).toHaveCount(0);
  await expect(page.locator('body')).not.toContainText('Veiled Ox');
  await table.tap('Turn over');
  await expect(page.getByRole('img', { name: 'Veiled Ox' })).toBeVisible();
});

test('a card says which lines are by hand, and a script gives way to the printed text', async ({
  real,
}) => {
  const table = await real();
  await table.arrange(has(BOT, 'Kettle Witch'), has(BOT, 'Moody Troll'), has(ANN, 'Vesper Bell'));
  await expect(table.card('Kettle Witch')).toContainText('By hand');
  await table.tap(face(table, 'Kettle Witch'));
  await expect(table.sheet).toContainText('you gain 7 life');
  await expect(table.sheet.locator('.by-hand')).toHaveText([`By hand ${UNREAD_LINE}`]);
  await table.tap('Close', face(table, 'Moody Troll'));
  await expect(table.sheet.locator('.rules')).toHaveText(PRINTED_TEXT.replace(/[{}]/g, ''));
});
