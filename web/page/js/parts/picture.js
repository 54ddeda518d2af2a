// Real cards' pictures. Each is shown whole, and nothing is ever drawn over one.

import { h } from '../dom.js';
import { store } from '../store.js';

/** A picture that failed to load is tried again after this long. */
const RETRY_MS = 60_000;

/** @type {Set<string>} */
const failed = new Set();

/**
 * A card with none is drawn instead. One that is face down has no name, and so has none.
 * @param {Face} face
 */
export function hasPicture({ name }) {
  return !failed.has(name) && Boolean(store.view?.pictures?.includes(name));
}

/** Whatever was drawn with more or fewer of these is out of date. */
export function failedPictures() {
  return failed.size;
}

/**
 * @param {Face} face
 * @param {string} [alt] Empty where the name stands beside it.
 */
export function picture({ name }, alt = name) {
  const onerror = () => {
    failed.add(name);
    setTimeout(() => failed.delete(name), RETRY_MS);
  };
  const src = `api/picture?name=${encodeURIComponent(name)}`;
  return h('img.print', { key: name, src, alt, decoding: 'async', draggable: 'false', onerror });
}
