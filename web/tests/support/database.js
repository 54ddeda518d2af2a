// A card database of invented cards, and a server on this machine for their invented pictures.

import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';

const card = (name, cost, types, text = '', more = {}) => ({
  name,
  mana_cost: cost.replace(/\d+|\D/g, '{$&}'),
  type_line: types,
  oracle_text: text,
  ...more,
});
const creature = (name, cost, size, text) => {
  const [power, toughness] = size.split('/');
  return card(name, cost, 'Creature — Beast', text, { power, toughness });
};
const planeswalker = (name, cost, loyalty) =>
  card(name, cost, 'Legendary Planeswalker — Sage', '+1: You gain 7 life.', { loyalty });
const aura = (name, cost, text) =>
  card(name, cost, 'Enchantment — Aura', `Enchant creature\nEnchanted creature ${text}.`);
const equipment = (name, text) =>
  card(name, '2', 'Artifact — Equipment', `Equipped creature ${text}.\nEquip {99}`);

export const UNREAD_LINE = 'Whenever the kettle sings, each opponent hums along.';
export const PRINTED_TEXT = '{1}: The troll sulks, and gets +1/+1 until end of turn.';

export const CREATURES = [
  creature('Bramble Colossus', '5GG', '8/7', 'Trample'),
  creature('Cinder Finch', 'R', '1/1', 'Flying, haste'),
  creature('Dune Strider', '2W', '3/2', 'Vigilance'),
  creature('Eelgrass Lurker', '1U', '1/4'),
  creature('Fen Widow', '2B', '2/3', 'Reach, deathtouch'),
  creature('Gallows Hound', '1B', '3/1', 'Menace'),
  creature('Hearth Drake', '4RR', '5/5', 'Flying'),
  creature('Ivy Warden', '3G', '2/6', 'Defender, reach'),
  creature('Jasper Ram', '2R', '4/2', 'First strike'),
  creature(
    'Kettle Witch',
    '1BG',
    '2/2',
    `Lifelink\nWhen this creature enters, you gain 7 life.\n${UNREAD_LINE}`,
  ),
  creature('Lantern Moth', 'W', '1/2', 'Flying, lifelink'),
  creature('Marrowgate, Keeper of the Ninth Stair', '3WB', '6/6', 'Vigilance, menace'),
  creature('Nettle Boar', '2G', '4/3'),
];
export const ATTACHMENTS = [
  aura('Oaken Mantle', '1G', 'gets +3/+7'),
  aura('Pinion Charm', 'U', 'gets +0/+7 and has flying'),
  equipment('Quarry Maul', 'gets +7/+0'),
  equipment('Reed Buckler', 'gets +0/+9'),
];
export const OTHERS = [
  planeswalker('Sela, Tide Reader', '2UU', '4'),
  planeswalker('Torvin the Unlit', '3BR', '5'),
  card('Umber Prism', '3', 'Artifact', '{T}: Add {B}{G}.'),
  card('Vesper Bell', '2', 'Artifact', '{T}: Add {W}{U}.'),
  card('Wicker Idol', '1', 'Artifact', '{T}: Add {R}{G}.'),
  card('Yarrow Rite', '2G', 'Enchantment', 'Elk creatures you control get +3/+1.'),
  card('Zephyr Pact', '1U', 'Enchantment', 'Cat creatures you control get +1/+7.'),
  card('Amber Vigil', '1W', 'Enchantment', 'Frog creatures you control get +0/+7.'),
];
export const LANDS = [
  card('Misty Ford', '', 'Land', '{T}: Add {G}, {W}, or {U}.'),
  card('Ashen Fell', '', 'Land', '{T}: Add {B}{R}.'),
];
const SPELLS = [
  card('Grim Tithe', 'U', 'Sorcery', 'You gain 7 life. Each opponent sacrifices a creature.'),
  creature('Veiled Ox', '99', '7/7', 'Morph {99}'),
  card('Call the Warren', '1G', 'Sorcery', 'Create seven 1/3 green Rabbit creature tokens.'),
  card(
    'Second Helping',
    'W',
    'Sorcery',
    "Create a 7/1 red Goat creature token. Shuffle Second Helping into its owner's library.",
  ),
];
/** The tests' pack has a script for it. */
const SCRIPTED = {
  ...creature('Moody Troll', '2G', '2/4', PRINTED_TEXT),
  type_line: 'Creature — Troll',
};

const CARDS = [...CREATURES, ...ATTACHMENTS, ...OTHERS, ...LANDS, ...SPELLS, SCRIPTED];

/** In the page: something that has the size and the parts of a card's picture. */
function paint({ name, mana_cost: cost, type_line: types, oracle_text: text }) {
  const canvas = Object.assign(document.createElement('canvas'), { width: 488, height: 680 });
  const pen = canvas.getContext('2d');
  const hue = [...name].reduce((sum, letter) => sum * 7 + letter.charCodeAt(0), 0) % 360;
  const box = (colour, ...sides) => Object.assign(pen, { fillStyle: colour }).fillRect(...sides);
  const write = (font, fillStyle, words, y) =>
    Object.assign(pen, { font, fillStyle }).fillText(words, 42, y, 404);
  box('#111', 0, 0, 488, 680);
  box(`hsl(${hue} 25% 80%)`, 20, 20, 448, 600);
  for (let band = 0; band < 60; band++) {
    const [x, y] = [(band * hue) % 340, (band * 53) % 240];
    const colour = `hsl(${hue + band * 2} 55% ${25 + (band % 5) * 10}%)`;
    box(colour, ...(band ? [36 + x, 76 + y, 76, 62] : [36, 76, 416, 302]));
  }
  write('bold 26px serif', '#111', `${name}  ${cost.replace(/[{}]/g, '')}`, 58);
  write('bold 22px serif', '#111', types, 410);
  const lines = text.match(/.{1,42}(\s|$)/g) ?? [];
  lines.forEach((line, place) => write('21px serif', '#111', line, 455 + place * 28));
  write('16px sans-serif', '#fff', 'An invented picture. The artist’s name goes here.', 655);
  return canvas.toDataURL('image/jpeg').split(',')[1];
}

/** Paints a picture for each card, and gives the address that they are served at. */
async function openGallery(page) {
  const pictures = [];
  for (const each of CARDS) pictures.push(Buffer.from(await page.evaluate(paint, each), 'base64'));
  const server = createServer(({ url }, response) => response.end(pictures[url.slice(1)]));
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

/** One serves every test of a run. */
let gallery;

/** Installs the database in the data folder of `server`. `page` must still be blank. */
export async function installCards(server, page) {
  gallery ??= await openGallery(page);
  const pictured = (each, place) => ({ ...each, image_uris: { normal: `${gallery}/${place}` } });
  const file = path.join(server.home, 'invented.json');
  writeFileSync(file, JSON.stringify(CARDS.map(pictured)));
  server.run(['cards', 'import', file]);
}
