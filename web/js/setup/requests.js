// The taps that only the setup makes.

import { send } from '../taps.js';

/** @param {SetupTap} request */
export function change(request) {
  return send(/** @type {any} */ (request));
}
