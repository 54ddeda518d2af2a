// The page's way of bringing the document in line with a description.

import { expect, test } from './support/fixtures.js';
import { crowd } from './support/screens.js';

/** In the page: draws a list of letters, then another, and tells which elements were put in. */
async function redrawn([before, after]) {
  const { h, patch } = await import('/js/dom.js');
  const list = document.createElement('ul');
  const draw = (letters) => {
    const items = [...letters].map((key) => h('li', { key }, key));
    patch(list, items, () => {});
  };
  draw(before);
  const old = new Set(list.children);
  const observer = new MutationObserver(() => {});
  observer.observe(list, { childList: true });
  draw(after);
  const added = observer.takeRecords().flatMap((record) => [...record.addedNodes]);
  const letters = (nodes) =>
    nodes
      .map((node) => node.textContent)
      .sort()
      .join('');
  return {
    shown: list.textContent,
    moved: letters(added.filter((node) => old.has(node))),
    made: letters(added.filter((node) => !old.has(node))),
  };
}

test('a list keeps its elements, and moves as few as it can', async ({ serve, page }) => {
  await serve();
  for (const [before, after, moved, made] of [
    ['abcde', 'abcde', '', ''],
    ['abcde', 'bcdea', 'a', ''],
    ['abcde', 'eabcd', 'e', ''],
    ['abcde', 'xdeyabcz', 'de', 'xyz'],
    ['aab', 'baaa', 'b', 'a'],
    ['', 'ab', '', 'ab'],
    ['ab', '', '', ''],
  ]) {
    const outcome = await page.evaluate(redrawn, [before, after]);
    expect(outcome, `${before} to ${after}`).toEqual({ shown: after, moved, made });
  }
});

test('a change of life touches no card', async ({ scene, page }) => {
  const table = await scene({ attack: 'vendetta' });
  await table.arrange(...crowd(['Moody Troll']));
  await page.locator('.field').evaluate((field) => {
    window.changes = 0;
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver(() => (window.changes += 1)).observe(field, everything);
  });
  await table.tap('Ann loses 1 life');
  await expect(table.life('Ann')).toHaveText('139');
  expect(await page.evaluate(() => window.changes)).toBe(0);
  await table.tap('Add a 1/1 for Ann');
  expect(await page.evaluate(() => window.changes)).toBe(1);
});
