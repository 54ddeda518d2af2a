// What one screen remembers by itself. Some private windows allow nothing, and it is then lost on a reload.

/** @typedef {'localStorage' | 'sessionStorage'} Place */

/**
 * @param {Place} place
 * @param {string} key
 */
export function recall(place, key) {
  try {
    return window[place].getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {Place} place
 * @param {string} key
 * @param {string | undefined} text Nothing forgets it.
 */
export function remember(place, key, text) {
  try {
    if (text === undefined) window[place].removeItem(key);
    else window[place].setItem(key, text);
  } catch {
    // It lasts until the page is closed.
  }
}
