// Scripts that ask, change and fail while a game is on.

import { mkdirSync, writeFileSync } from 'node:fs';
import { BOT, expect, has, test } from './support/fixtures.js';

test('every form of question can be answered', async ({ scene }) => {
  const table = await scene();
  await table.arrange(has(BOT, 'Curious Sphinx'));
  await table.tap('Riddle: Curious Sphinx', 'Ann pays', 'Resolve');
  await expect(table.title).toHaveText('Curious Sphinx');
  await expect(table.prompt).toContainText('Stand up.');
  await table.tap('Done', 'Yes', 'Answer: 5 more', 'Answer: 5 more', 'Answer: less', 'Answer 7');
  await table.tap('Evening', 'Cy');
  await expect(table.story).toContainText('Heard true, 7, evening, Cy.');
});

/** A pack of one card, in the server's own folder. Gives the function that saves its script. */
function workshop(server) {
  const folder = `${server.home}/workshop`;
  mkdirSync(folder);
  writeFileSync(`${folder}/pack.toml`, 'name = "workshop"\nversion = "0.1.0"\napi = 1\n');
  return (fields) =>
    writeFileSync(
      `${folder}/golem.lua`,
      `card "Golem" { cost = "2", type = "Creature", ${fields} }`,
    );
}

test('an edited script is picked up, and a broken one is reported', async ({ scene, server }) => {
  const save = workshop(server);
  save('pt = "2/2"');
  const table = await scene({ flags: ['--pack=workshop'] });
  await table.arrange(has(BOT, 'Golem'));
  const [size, notice] = [table.card('Golem').locator('.pt'), table.page.locator('.notice')];

  save('pt = "5/5"');
  await expect(size).toHaveText('5/5');
  await expect(notice).toContainText('Reloaded workshop');
  save('pt = = "7/7"');
  await expect(notice).toContainText('golem.lua:1');
  await expect(size).toHaveText('5/5');
});

test('after a script fails, the table goes on with that card by hand', async ({
  scene,
  server,
}) => {
  const fails = 'resolve = function() error("no oil") end';
  workshop(server)(
    `pt = "0/2", triggered "creak" { on = "upkeep", text = "It creaks.", ${fails} }`,
  );
  const table = await scene({ flags: ['--pack=workshop'] });
  await table.arrange(has(BOT, 'Golem'));
  await table.tap('Skip to the bot');
  await expect(table.page.locator('.notice')).toContainText(/golem\.lua:1.*no oil/);
  await expect(table.title).toHaveText('Ann’s turn');

  await table.tap('Go on with Golem by hand', 'Skip to the bot');
  await expect(table.title).toHaveText('Bot’s turn');
  await expect(table.card('Golem')).toContainText('By hand');
});
