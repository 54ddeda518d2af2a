// The installed packs: what each adds, and its switch.

import { ask } from '../connection.js';
import { h } from '../dom.js';
import { whileWaiting } from '../store.js';
import { fold, tick } from './panel.js';
import { send } from '../taps.js';

/** @type {Map<string, AboutPack>} It is asked for whenever the fold opens. */
let about = new Map();

/** @param {Setup} setup */
export function packsFold(setup) {
  const { packs } = setup;
  if (packs.length === 0) return undefined;
  const loaded = packs.filter((pack) => pack.loaded).map((pack) => pack.name);
  const gist =
    loaded.length > 0 ? `On: ${loaded.join(', ')}` : `${packs.length} installed, none on`;
  const ontoggle = (/** @type {Event} */ { target }) =>
    /** @type {HTMLDetailsElement} */ (target).open && whileWaiting(askAbout);
  const rows = packs.map((pack) => row(setup, pack));
  return fold('Packs', gist, h('div.pack-list', {}, rows), { ontoggle });
}

async function askAbout() {
  about = new Map(Object.entries((await ask('packs')).answer ?? {}));
}

/**
 * @param {Setup} setup
 * @param {PackSwitch} pack
 */
function row({ packs, packs_on: switchedOn }, { name, loaded }) {
  const { version, description, adds, problem } = about.get(name) ?? {};
  const isFixed = loaded && !switchedOn.includes(name);
  const others = switchedOn.filter((it) => it !== name && packs.some((pack) => pack.name === it));
  const set = (/** @type {boolean} */ on) =>
    send({ do: 'use_packs', packs: on ? [...others, name] : others });
  return tick(
    name,
    loaded,
    isFixed || (problem && !loaded) ? undefined : set,
    description && h('p.meaning', {}, description),
    adds?.map((line) => h('p.help', {}, line)),
    version && h('p.help', {}, `Version ${version}`),
    isFixed && h('p.help', {}, 'The rules, or another pack, keep it on.'),
    problem && h('p.warning', {}, problem),
  );
}
