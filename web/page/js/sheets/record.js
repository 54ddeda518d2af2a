// The game so far: life over the rounds, and everything that happened.

import { ask } from '../connection.js';
import { h } from '../dom.js';
import { lifeChart } from '../parts/chart.js';
import { icon } from '../parts/icons.js';
import { lines } from '../parts/lines.js';
import { redraw, store } from '../store.js';

/** @returns {Sheet} */
export function recordSheet() {
  /** @type {GameRecord | undefined} */
  let record;
  /** @type {number | undefined} */
  let version;
  let isPlaced = false;
  /** The log opens at its end, where the news is. */
  const drawn = (/** @type {Element} */ sheet) => {
    const log = sheet.querySelector('.log');
    if (log && !isPlaced) log.scrollTop = log.scrollHeight;
    isPlaced = Boolean(log);
  };
  const refresh = async () => {
    version = store.view?.version;
    record = (await ask('record')).answer ?? record;
    redraw();
  };
  return (game) => {
    if (version !== store.view?.version) refresh();
    const log = { role: 'log', 'aria-label': 'The whole game', tabindex: 0 };
    return {
      title: 'The game so far',
      body: record && [lifeChart(game, record.life), h('div.log', log, lines(record.log))],
      footer: downloadLink(),
      drawn,
    };
  };
}

export function downloadLink() {
  const link = { href: 'api/game.scenario', download: 'game.scenario' };
  return h('a.button', link, icon('download'), 'Save as a scenario');
}
