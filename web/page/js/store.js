// All that the page remembers. The game itself lives in the server.

export const store = {
  /** @type {View | undefined} */
  view: undefined,
  /** @type {'connecting' | 'live' | 'lost' | 'barred'} */
  link: 'connecting',
  /** Requests that the server has not answered yet. */
  waiting: 0,
  /** @type {Sheet | undefined} */
  sheet: undefined,
};

let draw = () => {};

/** @param {() => void} painter */
export function drawWith(painter) {
  draw = painter;
}

export function redraw() {
  draw();
}

/**
 * Does something that waits for the server, and draws what came of it.
 * @template T
 * @param {() => Promise<T>} work
 */
export async function whileWaiting(work) {
  store.waiting += 1;
  try {
    return await work();
  } finally {
    store.waiting -= 1;
    redraw();
  }
}

/** @param {Sheet} sheet */
export function openSheet(sheet) {
  store.sheet = sheet;
}

export function closeSheet() {
  store.sheet = undefined;
}
