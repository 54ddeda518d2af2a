// Light or dark: the device's choice, unless this screen has made its own.

const KEY = 'theme';
const prefersDark = matchMedia('(prefers-color-scheme: dark)');

/** `auto`, `light` or `dark`. */
let chosen = 'auto';

export function followTheme() {
  withStorage((storage) => (chosen = storage.getItem(KEY) ?? chosen));
  apply();
  prefersDark.addEventListener('change', apply);
}

export function chosenTheme() {
  return chosen;
}

/** @param {string} theme */
export function chooseTheme(theme) {
  chosen = theme;
  withStorage((storage) => storage.setItem(KEY, theme));
  apply();
}

function apply() {
  const device = prefersDark.matches ? 'dark' : 'light';
  document.documentElement.dataset.theme = chosen === 'auto' ? device : chosen;
}

/** @param {(storage: Storage) => void} use */
function withStorage(use) {
  try {
    use(localStorage);
  } catch {
    // Some private windows block it. The choice then lasts until the page is closed.
  }
}
