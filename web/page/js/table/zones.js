// The bot's mana and zones, and what people's spells make it do.

import { h } from '../dom.js';
import { countOf, hue } from '../game.js';
import { button } from '../parts/controls.js';
import { icon } from '../parts/icons.js';
import { demandSheet } from '../sheets/demand.js';
import { sweeperSheet } from '../sheets/sweeper.js';
import { zonesSheet } from '../sheets/zones.js';
import { openSheet } from '../store.js';

/** @param {Game} game */
export function zones(game) {
  const bot = game.seats[game.bot];
  const counts = {
    ...(bot.shows_pool && { Mana: bot.mana }),
    Hand: bot.hand,
    Library: bot.library,
    Graveyard: countOf(bot.graveyard),
    ...(bot.exile.length > 0 && { Exile: countOf(bot.exile) }),
  };
  const hasCompany = game.seats.some((seat) => seat.bot && seat !== bot);
  return h(
    'section.zones',
    { 'aria-label': `${bot.name}’s zones`, 'data-hue': hue(game, bot.id) },
    h(
      'button.counts',
      { type: 'button', onclick: () => openSheet(zonesSheet(bot.id)) },
      hasCompany && h('b', {}, `${bot.name} `),
      Object.entries(counts).map(([name, count]) => h('span', {}, h('b', {}, count), ` ${name} `)),
    ),
    button([icon('sweep'), 'Sweeper'], () => openSheet(sweeperSheet())),
    button([icon('cards'), 'Mill, discard…'], () => openSheet(demandSheet(bot.id))),
  );
}
