// Every screen can be read and used: by touch at both sizes, in both themes, and by keyboard.

import AxeBuilder from '@axe-core/playwright';
import { PHONE, TABLET } from './support/browser.js';
import { installCards } from './support/database.js';
import { expect, PACK, test } from './support/fixtures.js';
import { THREE_BOTS } from './support/full-board.js';
import { tour, tourRealDeck } from './support/screens.js';

const BOT_CARDS = ['Moody Troll', 'Sky Scout', 'Hill Brute', 'Stone Ox'];

async function seriousFaults(page) {
  // Every rule runs, but describing each element that passes would take most of the time.
  const axe = new AxeBuilder({ page }).options({ resultTypes: ['violations'] }).setLegacyMode();
  const { violations } = await axe.analyze();
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}

/** Targets under 44 px, what should be in sight but is not, and controls that nothing points to. */
function layoutFaults() {
  const boxes = (selector) =>
    [...document.querySelectorAll(selector)]
      .filter((element) => element.checkVisibility())
      .map((element) => [
        element.ariaLabel ?? element.textContent,
        element.getBoundingClientRect(),
      ]);
  const isSmall = ([, box]) => Math.min(box.width, box.height) < 43.9;
  const isOff = ([, box]) =>
    box.left < 0 || box.top < 0 || box.right > innerWidth + 0.5 || box.bottom > innerHeight + 0.5;
  const isCutOff = (control) => {
    const { right, bottom } = control.getBoundingClientRect();
    for (let list = control.parentElement; list; list = list.parentElement) {
      if (list.hasAttribute('data-more')) return false;
      const edge = list.getBoundingClientRect();
      const { overflow, display } = getComputedStyle(list);
      const clips = overflow !== 'visible' && display !== 'contents';
      if (clips && (bottom > edge.bottom + 12 || right > edge.right + 12)) return true;
      if (list.matches('dialog')) break;
    }
    return false;
  };
  const unsigned = [...document.querySelectorAll('button, a, input, select')]
    .filter((control) => control.checkVisibility() && isCutOff(control))
    .map((control) => [`hidden with no sign: ${control.ariaLabel ?? control.textContent}`]);
  return [
    ...unsigned,
    ...boxes('button, a, input, select, summary').filter(isSmall),
    ...boxes('#page, .life, .prompt .primary, .setup-foot, dialog').filter(isOff),
  ].map(([name]) => name);
}

/** In the page: text that shows at under 12 px, be it in a drawing that is scaled. */
function smallPrint() {
  const hasText = (element) =>
    [...element.childNodes].some((it) => it instanceof Text && it.data.trim());
  const size = (element) =>
    parseFloat(getComputedStyle(element).fontSize) * (element.getScreenCTM?.().a ?? 1);
  return [...document.body.querySelectorAll('*')]
    .filter((element) => hasText(element) && element.checkVisibility() && size(element) < 11.95)
    .map((element) => `${size(element)} px: ${element.textContent}`);
}

function checker(page) {
  return async (screen) => {
    expect.soft(await seriousFaults(page), screen).toEqual([]);
    expect.soft(await page.evaluate(layoutFaults), screen).toEqual([]);
    expect.soft(await page.evaluate(smallPrint), screen).toEqual([]);
  };
}

for (const [size, viewport, colorScheme, attack, bots] of [
  ['tablet', TABLET, 'light', 'vendetta'],
  ['tablet', TABLET, 'dark', 'standard', THREE_BOTS],
  ['phone', PHONE, 'light', 'standard'],
  ['phone', PHONE, 'dark', 'vendetta', THREE_BOTS],
]) {
  test.describe(`${size}, ${colorScheme}`, () => {
    test.use({ viewport, colorScheme });
    test.slow();

    test('every screen is accessible', async ({ serve, page }) => {
      await tour(await serve('--pack', PACK), { attack, botCards: BOT_CARDS }, checker(page));
    });

    test('a real deck’s screens are accessible', async ({ serve, server, page }) => {
      await installCards(server, page);
      await tourRealDeck(await serve(), { attack, bots }, checker(page));
    });
  });
}

test('a game can be played by keyboard alone', async ({ serve, page }) => {
  const table = await serve();
  const press = async (...names) => {
    for (const name of names) {
      const control = table.inReach.getByRole('button', { name }).first();
      for (let tabs = 0; !(await control.evaluate((it) => it === document.activeElement)); tabs++) {
        expect(tabs, `Tab reaches ${name}`).toBeLessThan(150);
        await page.keyboard.press('Tab');
      }
      await page.keyboard.press('Enter');
      await table.settled();
    }
  };

  await press('Start the game', 'End turn');
  // The main button keeps the focus, so Enter alone moves the game on.
  await page.keyboard.press('Enter');
  await expect(table.title).toHaveText('Cy’s turn');
  await page.keyboard.press('Control+z');
  await expect(table.title).toHaveText('Ben’s turn');

  await press('Menu');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Menu' })).toBeFocused();

  await press('Add another creature for Ben', ...Array(4).fill('How many: more'), '8/8');
  await press('Attack the bot', 'Attack with all', 'Deal damage');
  await expect(table.title).toHaveText('The bot is out');
  expect((await table.used()).taps).toBe(0);
});

test('the screen is kept awake, with or without Wake Lock', async ({ serve, page }) => {
  await page.addInitScript(() => {
    const lock = { request: async (kind) => ({ kind: (window.locked = kind) }) };
    const wakeLock = sessionStorage.plainHttp ? undefined : lock;
    Object.defineProperty(navigator, 'wakeLock', { value: wakeLock });
  });
  const table = await serve();
  await table.tap('Start the game');
  expect(await page.evaluate(() => window.locked)).toBe('screen');

  await page.evaluate(() => (sessionStorage.plainHttp = true));
  await page.reload();
  await table.tap('End turn');
  await expect(page.locator('video')).toHaveJSProperty('paused', false);
});

test('a chosen theme is remembered, and works where storage is blocked', async ({
  scene,
  page,
}) => {
  const table = await scene();
  const root = page.locator('html');
  await table.tap('Menu', 'Dark');
  await page.reload();
  await expect(root).toHaveAttribute('data-theme', 'dark');

  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
    Object.defineProperty(window, 'localStorage', { get });
  });
  await page.reload();
  await expect(root).toHaveAttribute('data-theme', 'light');
  await table.tap('Menu', 'Dark');
  await expect(root).toHaveAttribute('data-theme', 'dark');
});
