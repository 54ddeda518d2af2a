import js from '@eslint/js';
import globals from 'globals';

/** Text from people and packs must stay text. */
const markup = ['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({ property }));

export default [
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-shadow': 'error', 'prefer-const': 'error' } },
  {
    files: ['page/**'],
    languageOptions: { globals: globals.browser },
    rules: { 'no-restricted-properties': ['error', ...markup] },
  },
  {
    files: ['*.js', 'tests/**'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
