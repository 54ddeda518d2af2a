// A tour of the setup in each of its states, for the accessibility checks and for screenshots.

import { KING, LIST, QUEEN } from './mirror.js';

/** Two packs that load, of which one needs the other, and one that does not. */
export function installPacks(server) {
  server.install('herons', {
    'pack.toml': 'description = "Birds of the <b>marsh</b>."',
    'birds.lua': `card "Grey Heron" { cost = "1U", type = "Creature - Bird", pt = "2/2" }
      card "Old Longshanks" { cost = "3U", type = "Legendary Creature - Bird", pt = "3/3" }
      option "wading" { help = "Whether it gets its feet wet.", default = false }`,
    'decks/waders.txt': 'Commander\n1 Old Longshanks\n\nDeck\n30 Grey Heron',
  });
  server.install('storks', {
    'pack.toml': '[dependencies]\nherons = "1"',
    'birds.lua': 'card "Grey Heron" { cost = "U", type = "Creature - Bird", pt = "3/3" }',
  });
  server.install('torn', { 'oops.lua': 'card "Half a Card" {' });
}

/**
 * Calls `visit` with the name of each state while it shows. The table must be at its first setup,
 * with those packs installed, and must fetch its cards from `mirror`.
 */
export async function tourOfSetups(table, mirror, visit) {
  const { page } = table;
  const show = async (name, selector) => {
    await page.locator(selector).first().waitFor();
    await table.settled();
    await page.locator(selector).first().scrollIntoViewIfNeeded();
    await visit(name);
  };

  await show('first', '.masthead');
  await table.paste(LIST);
  await show('needs-cards', '.trouble');
  mirror.status = 503;
  await table.tap('Download the cards');
  await show('failed', '.database .problem');
  mirror.status = undefined;
  const release = mirror.hold();
  await table.tap('Download the cards');
  await show('downloading', 'progress[value]');
  release(true);
  await page.locator('.report').waitFor();
  await table.tap('Play its 36 lands', 'Fair');
  await show('deck', '.report');
  await table.unfold('by hand');
  await show('by-hand', '.by-hand-cards dd');

  const slips = '1 Fen Scuot\n1 Mos Elder\n1 Zzyzx\n1 Peat Gaint\n1 Weir Pipe';
  await table.paste(`9 Reed Scout\n1 ${KING}\n1 ${QUEEN}\n9 Fen Elder\n${slips}`);
  await table.tap(page.getByRole('group', { name: 'Zzyzx' }).getByRole('button'));
  await show('unknown', '.trouble');
  await table.tap('Start the game');
  await show('commander', '.commander .fault');
  await table.tap(QUEEN, 'Start the game', 'Menu', 'New game');

  await table.tap('Add a bot', 'Add a bot');
  await page.getByLabel('Deck', { exact: true }).selectOption('Omnath');
  await table.tap(page.getByRole('group', { name: 'How hard Bot3' }).getByText('Hard'));
  await show('three-bots', '.masthead');
  await show('three-bots-hard', '[data-field=difficulty] > :last-child');
  await table.unfold('Packs');
  await page.getByText('Version').first().waitFor();
  await table.tap('storks');
  await table.unfold('Card database');
  await show('packs', '.database');
  await table.unfold('Methods');
  await show('rules', '.option');
}
