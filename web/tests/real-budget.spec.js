// The same budgets for a real deck with lands, which may take 2 more taps a round for its questions.

import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { ANN, BEN, BOT, CY, expect, has, test } from './support/fixtures.js';
import { PEOPLE } from './support/table.js';

const QUESTIONS = 2;
const ROUNDS = 10;
/** Real cards and decklists, which the project does not ship. */
const MAGIC = new URL('../../../shared/data/magic/', import.meta.url);
const REAL_DECKS = ['2022-grave-danger', '2022-token-triumph'];

const gameOf = (table) =>
  table.page.evaluate(async () => (await import('/js/store.js')).store.view.game);

/** Answers whatever comes up, until this person may act. */
async function playToTurnOf(table, name, onTheWay = async () => {}) {
  for (let taps = 0; taps < 60; taps++) {
    const { prompt } = await gameOf(table);
    if (prompt.title === `${name}’s turn` && prompt.primary?.label === 'End turn') return;
    await onTheWay(prompt);
    // These people have nothing but their creatures.
    await (prompt.options.some((it) => it.label === 'Nobody')
      ? table.tap('Nobody')
      : table.moveOn());
  }
  throw new Error(`${name}’s turn never came`);
}

async function blockOnce(table) {
  const { cards } = await gameOf(table);
  const attacker = cards.find((it) => it.possible_blockers?.length && it.fewest_blockers === 1);
  if (!attacker) return;
  const chips = cards.filter((card) => card.controller === attacker.lane);
  const place = chips.findIndex((card) => attacker.possible_blockers.includes(card.ids[0]));
  await table.tap(table.chips(PEOPLE[attacker.lane]).nth(place));
  await table.tap(table.sheet.getByRole('button', { name: /^Block / }).first());
}

/** Each person gains a creature, Ben attacks if he can, and one of the bot's attackers is blocked. */
async function mixedRound(table) {
  for (const name of PEOPLE) {
    await playToTurnOf(table, name);
    await table.tap(`Add a 2/2 for ${name}`);
    await playToTurnOf(table, name);
    if (name === 'Ben' && (await gameOf(table)).cards.some((card) => card.may_attack)) {
      await table.tap('Attack the bot', table.sheet.locator('.chip').first(), 'Attack with 1');
      while (!(await table.primary.filter({ hasText: 'End turn' }).count())) await table.moveOn();
    }
    await table.tap('End turn');
  }
  await playToTurnOf(table, 'Ann', ({ title }) => title === 'Bot attacks' && blockOnce(table));
}

/** Gives whether it was quiet: nothing fought, and no person's board changed. */
async function idleRound(table) {
  const chips = async () =>
    `${(await gameOf(table)).cards.flatMap((it) => (it.reported ? it.ids : []))}`;
  const before = await chips();
  let hasFought = false;
  for (const next of [...PEOPLE.slice(1), PEOPLE[0]]) {
    await table.tap('End turn');
    await playToTurnOf(table, next, ({ title }) => (hasFought ||= title === 'Bot attacks'));
  }
  return !hasFought && (await chips()) === before;
}

/** Behind the page's back, so that its commander ends nobody's game before the last round. */
async function heal(table) {
  const { seats } = await gameOf(table);
  const undo = ({ id, commander_damage: taken }) =>
    taken
      .filter(({ amount }) => amount > 0)
      .map(({ from, amount }) => ({
        do: 'adjust',
        seat: id,
        tally: { commander_damage: from },
        by: -amount,
      }));
  await table.arrange(...seats.flatMap(undo));
}

function budgets(title, outfit, prepare = () => {}) {
  const begin = async (serve, server, attack, scene = []) => {
    prepare(server);
    const table = await serve();
    const choices = { mana: 'lands', by_hand: 'leave_out', attack };
    const longLife = (seat) => ({ do: 'adjust', seat, tally: 'life', by: 900 });
    const start = { do: 'start', players: PEOPLE, choices, ...outfit() };
    await table.arrange(start, ...[ANN, BEN, CY, BOT].map(longLife), ...scene);
    return table;
  };
  const note = (rounds) => test.info().annotations.push({ type: 'taps', description: `${rounds}` });

  test(`${title}: a quiet round takes 7 taps at most`, async ({ serve, server }) => {
    const walls = (seat) => has(seat, [30, 30], { count: 20, keywords: ['reach'] });
    const table = await begin(serve, server, 'standard', [ANN, BEN, CY].map(walls));
    const quiet = [];
    for (let round = 1; round <= ROUNDS; round++) {
      const isQuiet = await idleRound(table);
      const { taps } = await table.used();
      if (isQuiet) quiet.push(taps);
    }
    note(quiet);
    expect(quiet.length).toBeGreaterThanOrEqual(ROUNDS / 2);
    expect(Math.max(...quiet)).toBeLessThanOrEqual(5 + QUESTIONS);
  });

  test(`${title}: each of ten mixed rounds takes 22 taps at most`, async ({ serve, server }) => {
    test.slow();
    const table = await begin(serve, server, 'vendetta');
    const rounds = [];
    for (let round = 1; round <= ROUNDS; round++) {
      await mixedRound(table);
      await heal(table);
      const { taps, keys } = await table.used();
      expect(keys).toBe(0);
      rounds.push(taps);
    }
    note(rounds);
    expect((await gameOf(table)).round).toBe(ROUNDS + 1);
    expect(Math.max(...rounds)).toBeLessThanOrEqual(20 + QUESTIONS);
  });
}

budgets('the built-in deck', () => ({
  commander: 'Omnath, Locus of Rage',
  deck: { named: 'omnath' },
}));

test.describe('with the card database', () => {
  test.skip(!existsSync(MAGIC), 'There are no real cards beside the project.');
  const cards = fileURLToPath(new URL('oracle-cards.jsonl.gz', MAGIC));
  for (const name of REAL_DECKS) {
    const pasted = () => readFileSync(new URL(`commander-decks/${name}.txt`, MAGIC), 'utf8');
    budgets(
      name,
      () => ({ deck: { pasted: pasted() } }),
      (server) => server.run(['cards', 'import', cards]),
    );
  }
});
