// The board that a real deck has late in a game, made of the invented cards of `database.js`.

import { ATTACHMENTS, CREATURES, LANDS, OTHERS } from './database.js';
import { has } from './fixtures.js';
import { PEOPLE } from './table.js';

const SPELLS = ['Call the Warren', 'Kettle Witch', 'Hearth Drake', 'Second Helping', 'Fen Widow'];
const DECK = [...SPELLS, 'Misty Ford', 'Ashen Fell'].map((name) => `12 ${name}`).join('\n');

export const THREE_BOTS = ['Kit', 'Lee', 'Max'];

/** The request that starts a game with lands. With `bots`, there are fewer people. */
export function landsGame({ attack = 'standard', deck = DECK, bots = [] } = {}) {
  return {
    do: 'start',
    players: PEOPLE.slice(0, Math.min(3, 4 - bots.length)),
    ...(bots.length > 0 && { bots: bots.map((name) => ({ name })) }),
    commander: 'none',
    deck: { pasted: deck },
    choices: { mana: 'lands', play: 'highest', attack },
  };
}

/**
 * Gives a bot 12 lands, 25 other permanents, 30 tokens, a graveyard and cards in exile.
 * The first four creatures bear an Aura or Equipment each.
 */
export async function fillBoard(table, bot) {
  const tokens = (name, pt, count, keywords = []) =>
    has(bot, pt, { name, count, keywords, token: true });
  await table.arrange(
    ...LANDS.map(({ name }) => has(bot, name, { count: 6 })),
    ...[...OTHERS, ...CREATURES, ...ATTACHMENTS].map(({ name }) => has(bot, name)),
    tokens('Rabbit', [1, 1], 18),
    tokens('Wisp', [1, 1], 8, ['flying']),
    tokens('Golem', [3, 3], 4),
    { do: 'demand', seat: bot, demand: 'mill', count: 14 },
    { do: 'demand', seat: bot, demand: 'exile', count: 3 },
  );
  const { cards } = (await table.server.view()).game;
  const idOf = ({ name }) => cards.find((it) => it.name === name && it.controller === bot).ids[0];
  const attach = (each, place) => ({
    do: 'affect',
    objects: [idOf(each)],
    deed: { attach: idOf(CREATURES[place]) },
  });
  await table.arrange(...ATTACHMENTS.map(attach));
}

/** Three creatures for each person, and the life to sit through many attacks. */
export function sturdyPeople({ seats }) {
  return seats.flatMap(({ id, bot }) => [
    { do: 'adjust', seat: id, tally: 'life', by: 900 },
    ...(bot ? [] : [has(id, [2, 2]), has(id, [1, 4], { keywords: ['reach'] }), has(id, [5, 5])]),
  ]);
}
