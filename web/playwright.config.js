import { defineConfig } from '@playwright/test';
import { launchOptions, TABLET } from './tests/support/browser.js';

export default defineConfig({
  testDir: 'tests',
  workers: 1,
  forbidOnly: true,
  reporter: 'list',
  // Nothing here measures time, and the machine may be busy.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  use: { launchOptions, viewport: TABLET, actionTimeout: 30_000, reducedMotion: 'reduce' },
});
