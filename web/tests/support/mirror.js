// Stands in for Scryfall on this machine, with invented cards, and a deck that is made of them.

import { once } from 'node:events';
import { createServer } from 'node:http';

const FOLK = ['Reed', 'Fen', 'Moss', 'Peat', 'Mire', 'Sedge', 'Brook', 'Marsh', 'Weir'];
const TRADES = ['Scout', 'Cutter', 'Warden', 'Piper', 'Drover', 'Elder', 'Giant'];

function creature(name, size, text = '', type = 'Creature — Otter') {
  const strength = { power: `${size}`, toughness: `${size}` };
  return { name, mana_cost: `{${size - 1}}{G}`, type_line: type, oracle_text: text, ...strength };
}

/** Sixty-three of them. The reader can make nothing of what the nine pipers do. */
const OTTERS = FOLK.flatMap((folk, row) =>
  TRADES.map((trade, place) => {
    const text = trade === 'Piper' ? 'At dawn, each player hums a tune.' : 'Reach';
    return creature(`${folk} ${trade}`, 1 + Math.floor((place * (row + 3)) / 10), text);
  }),
);

const LEGEND = 'Legendary Creature — Otter Noble';
export const [QUEEN, KING] = ['Odila, Queen of Weirs', 'Tull, Patient Ferryman'];
export const CARDS = [
  creature(QUEEN, 4, 'Vigilance\nWhen this creature enters, draw a card.', LEGEND),
  creature(KING, 3, 'Trample', LEGEND),
  ...OTTERS,
];

const lines = OTTERS.map(({ name }) => `1 ${name}\n`).join('');
/** A hundred cards. */
export const LIST = `Commander\n1 ${QUEEN}\n\nDeck\n${lines}36 Forest\n`;

export class Mirror {
  /** The path of each request. */
  requests = [];
  edition = '2026-01-01';
  /** The bulk file. */
  file = Buffer.from(CARDS.map((card) => JSON.stringify(card)).join('\n'));
  /** If it is set, every request gets this status. */
  status;
  #held;

  async start() {
    this.server = createServer((request, response) => this.#answer(request, response));
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${this.server.address().port}`;
    this.flag = `--api=${this.url}`;
    return this;
  }

  /** Makes the next download halt halfway. Call the result with whether it should then go on. */
  hold() {
    let release;
    this.#held = new Promise((resolve) => (release = resolve));
    return release;
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }

  async #answer({ url }, response) {
    this.requests.push(url);
    if (this.status) return response.writeHead(this.status).end();
    if (url === '/bulk-data') {
      const file = { updated_at: this.edition, jsonl_download_uri: `${this.url}/cards` };
      return response.end(JSON.stringify({ data: [{ type: 'default_cards', ...file }] }));
    }
    const [held, half] = [this.#held ?? true, this.file.length >> 1];
    this.#held = undefined;
    response.writeHead(200, { 'content-length': this.file.length });
    response.write(this.file.subarray(0, half));
    return (await held) ? response.end(this.file.subarray(half)) : response.destroy();
  }
}
