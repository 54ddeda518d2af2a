// The browser that the tests drive, and the screens that the page is made for.

import { existsSync } from 'node:fs';
import path from 'node:path';

export const TABLET = { width: 1024, height: 768 };
export const PHONE = { width: 390, height: 844 };

const onPath = (name) =>
  (process.env.PATH ?? '')
    .split(path.delimiter)
    .map((folder) => path.join(folder, name))
    .find(existsSync);

export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? onPath('chromium') ?? onPath('google-chrome'),
  args: ['--disable-gpu', '--disable-quic', '--disable-background-networking'],
};
