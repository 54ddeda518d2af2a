// What is needed seldom: phones, the theme, the scenario file and a new game.

import { button, group, segments } from '../parts/controls.js';
import { fanContent } from '../parts/fan-content.js';
import { invitation } from '../parts/invitation.js';
import { finish } from '../taps.js';
import { chooseTheme, chosenTheme } from '../theme.js';
import { downloadLink } from './record.js';

/** @type {[string, string][]} */
const THEMES = [
  ['auto', 'As the device'],
  ['light', 'Light'],
  ['dark', 'Dark'],
];

/**
 * @param {View} view
 * @returns {Sheet}
 */
export function menuSheet(view) {
  // The first screen has both.
  const leave = () => finish({ do: 'leave' });
  return () => ({
    title: 'Menu',
    body: [
      group('Phones', invitation(view)),
      group('Theme', segments('Theme', THEMES, chosenTheme(), chooseTheme)),
      fanContent(),
    ],
    footer: [downloadLink(), button('Other games', leave), button('New game', leave)],
  });
}
