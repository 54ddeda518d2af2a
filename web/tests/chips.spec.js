// People's side of the table: their numbers, their chips and their fights.

import { ANN, BEN, BOT, CY, expect, has, test } from './support/fixtures.js';

test('life, poison and commander damage are counted, and put a player out', async ({ scene }) => {
  const table = await scene();
  const ben = table.counter('Ben');
  await table.tap(
    'Ben gains 1 life',
    ben.locator('.life-total'),
    'Poison: more',
    'From Cy: 5 more',
  );
  await table.tap('Close');
  await expect(table.life('Ben')).toHaveText('36');
  await expect(ben.getByRole('img', { name: '1 poison' })).toBeVisible();
  await expect(ben.getByRole('img', { name: '5 from Cy’s commander' })).toBeVisible();
  await table.tap(ben.locator('.life-total'), 'Poison: 5 more', 'Poison: 5 more', 'Close');
  await expect(ben).toContainText('Out: poison');
});

test('poison and the attacker’s commander have buttons on the counter', async ({ scene }) => {
  const table = await scene();
  const readings = async (name) => {
    const all = table.counter(name).getByRole('img');
    return all.evaluateAll((images) => images.map((image) => image.ariaLabel));
  };
  await table.tap('Cy: more poison', 'Cy: more poison', 'Cy: less poison');
  await table.tap(
    ...Array(3).fill('Cy: more from Ann’s commander'),
    'Cy: less from Ann’s commander',
  );
  await expect(table.life('Cy')).toHaveText('38');
  expect(await readings('Cy')).toEqual(['1 poison', '2 from Ann’s commander']);
  expect(await readings('Ann')).toEqual(['0 poison', '0 from Bot’s commander']);

  await table.tap('End turn', 'Cy: more from Ben’s commander');
  expect(await readings('Cy')).toEqual([
    '2 from Ann’s commander',
    '1 poison',
    '1 from Ben’s commander',
  ]);
  expect(await readings('Ben')).toEqual(['0 poison', '0 from Ann’s commander']);
  await expect(table.counter('Cy').locator('small')).toHaveText(['Ann', 'Poison', 'Ben']);
});

test('chips that are alike are one, and split when one changes', async ({ scene }) => {
  const table = await scene();
  const chips = table.chips('Ann');
  await table.tap('Add a 1/1 for Ann', 'Add a 1/1 for Ann', chips, 'How many: more', 'Close');
  await expect(chips).toHaveText(['1/1×3']);
  await table.tap(chips, 'Tap');
  await expect(chips.first()).toHaveAccessibleName('1/1, tapped');
  await table.tap(chips.last(), 'Change all 2', 'Flying', 'Power: more', 'Close');
  await expect(chips.last()).toHaveAccessibleName('2/1 ×2, Flying');
  await table.tap(chips.first(), 'Remove');
  await expect(chips).toHaveCount(1);
});

test('a name is completed, and offers the card’s facts', async ({ scene }) => {
  const table = await scene();
  await table.tap('Add another creature for Cy');
  const name = table.sheet.getByLabel('Name');
  await name.fill('sky sc');
  await expect(table.sheet.locator('datalist option')).toHaveAttribute('value', 'Sky Scout');
  await name.fill('Sky Scout');
  await table.tap('Add the card: 1/1, Flying');
  await expect(table.chips('Cy')).toHaveAccessibleName('1/1, Sky Scout, Flying');
});

test('the plan follows the chips during a board check', async ({ scene }) => {
  const table = await scene();
  await table.arrange(has(BOT, 'Hill Brute'));
  await table.playUntil('Board check');
  const arrow = table.page.locator('.arrow');
  await expect(arrow).toHaveText('1 will attack Ann');
  await table.tap('Add another creature for Ann', '6/6');
  await expect(arrow).toHaveText('1 will attack Ben');
  await expect(table.story).toContainText('Hill Brute attacks Ben');
  await table.tap('Boards are right');
  await expect(arrow).toHaveText('1 attacks Ben');
});

test('the bot blocks at once, and the table may overrule it', async ({ scene }) => {
  const table = await scene();
  await table.arrange(has(BOT, 'Hill Brute'), has(BOT, 'Stone Ox'), has(ANN, [3, 3]));
  await table.tap('Attack the bot', 'Attack with all');
  const blockers = table.lane('Ann').getByRole('article');
  await expect(blockers).toHaveAccessibleName('Hill Brute');

  const choice = (name) => table.sheet.getByRole('button', { name });
  await table.tap('Change: 3/3, blocked by Hill Brute', choice('Hill Brute'), choice('Stone Ox'));
  await table.tap('Block with 1');
  await expect(blockers).toHaveAccessibleName('Stone Ox');
  await table.tap('Deal damage');
  await expect(table.card('Stone Ox')).toContainText('3 damage');
  await expect(table.chips('Ann')).toHaveCount(1);
});

test('one blocker is not offered against menace, and two may block it', async ({ scene }) => {
  const table = await scene({ attack: 'vendetta' });
  const brute = has(BOT, 'Hill Brute', { keywords: ['menace'] });
  await table.arrange(brute, has(BEN, [1, 1], { count: 2 }), has(CY, [9, 9], { count: 2 }));
  await table.playUntil('Bot attacks');
  await expect(table.lane('Cy')).toContainText('Stays home');
  const pair = table.sheet.locator('.chip');
  await table.tap(table.chips('Ben'), 'Block Hill Brute 4/4');
  await expect(table.sheet.getByRole('button', { name: 'It takes 2 blockers' })).toBeDisabled();
  await table.tap(pair, 'Block with 2', 'Deal damage');
  await expect(table.page.locator('.life-total')).toHaveText(['36', '40', '40', '40']);
});

test('a blocker with no name is still called a blocker', async ({ scene }) => {
  const table = await scene();
  await table.arrange(has(BOT, [5, 5]), has(ANN, [3, 3]));
  await table.tap('Attack the bot', 'Attack with all');
  await expect(table.prompt).toContainText('Change: 3/3, blocked by 5/5');
});

test('a name never changes what the table said', async ({ scene }) => {
  const table = await scene();
  const name = table.sheet.getByLabel('Name');
  await table.tap('Add another creature for Ann');
  await name.fill('My Dragon');
  await table.tap('Add My Dragon 2/2', table.chips('Ann'), 'Power: more', 'Deathtouch');
  await name.fill('Sky Scout');
  await table.tap('Rename');
  await expect(table.chips('Ann')).toHaveAttribute('aria-label', '3/2, Sky Scout, Deathtouch');
  await table.tap('Use the card: 1/1, Flying', 'Close');
  await expect(table.chips('Ann')).toHaveAccessibleName('1/1, Sky Scout, Flying');
  await expect(table.story).toContainText('A chip is changed to Sky Scout 1/1 (flying).');
});

test('an attacker stays blocked when its blocker dies', async ({ scene }) => {
  const table = await scene();
  await table.arrange(has(BOT, 'Hill Brute'), has(BOT, 'Stone Ox'), has(ANN, [3, 3]));
  await table.tap('Attack the bot', 'Attack with all');
  await table.tap(table.lane('Ann').locator('.face'), 'Destroy');
  await expect(table.prompt).toContainText('Change: 3/3, blocked by a creature that has left');
});

test('partners have a count each, and the counter’s minus lowers the higher', async ({ scene }) => {
  const table = await scene();
  const partner = (name) => has(ANN, [2, 2], { name, commander: true });
  await table.arrange(partner('Korvo'), partner('Tilda'));
  await table.tap(table.life('Ben'), 'From Ann’s Korvo: more', 'From Ann’s Tilda: 5 more');
  await table.page.keyboard.press('Escape');
  await table.tap('Ben: less from Ann’s commander');
  await expect(table.counter('Ben').getByLabel('4 from Ann’s commander')).toBeVisible();
  await expect(table.life('Ben')).toHaveText('35');
});

test('a copy that was exiled comes back from its original', async ({ scene }) => {
  const table = await scene({ attack: 'vendetta' });
  const view = await table.arrange(has(BOT, [3, 3], { name: 'Ogre' }));
  const { ids } = view.game.cards.find((card) => card.lane === ANN);
  await table.arrange({ do: 'affect', objects: ids, deed: { move: 'exile' } });
  await expect(table.lane('Ann')).not.toContainText('Ogre');
  await table.tap(table.card('Ogre').locator('.face'), 'Ann');
  await expect(table.lane('Ann')).toContainText('Ogre');
});
