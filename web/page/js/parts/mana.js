// Mana symbols, wherever a text has them.

import { h } from '../dom.js';

/**
 * @param {string} text With symbols in braces, as in `{2}{G}, 4 life`.
 * @returns {Child}
 */
export function withPips(text) {
  return text.split(/\{([^{}\s]{1,10})\}/).map((part, place) => (place % 2 ? pip(part) : part));
}

/** @param {string} symbol */
function pip(symbol) {
  return h('span.pip', { 'data-mana': symbol.match(/[WUBRG]/)?.[0] }, symbol);
}
