// Light or dark: the device's choice, unless this screen has made its own.

import { recall, remember } from './storage.js';

const KEY = 'theme';
const prefersDark = matchMedia('(prefers-color-scheme: dark)');

/** `auto`, `light` or `dark`. */
let chosen = 'auto';

export function followTheme() {
  chosen = recall('localStorage', KEY) ?? chosen;
  apply();
  prefersDark.addEventListener('change', apply);
}

export function chosenTheme() {
  return chosen;
}

/** @param {string} theme */
export function chooseTheme(theme) {
  chosen = theme;
  remember('localStorage', KEY, theme);
  apply();
}

function apply() {
  const device = prefersDark.matches ? 'dark' : 'light';
  document.documentElement.dataset.theme = chosen === 'auto' ? device : chosen;
}
