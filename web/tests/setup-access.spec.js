// Every state of the setup can be read and used, at both sizes and in both themes.

import AxeBuilder from '@axe-core/playwright';
import { PHONE, TABLET } from './support/browser.js';
import { expect, test } from './support/fixtures.js';
import { installPacks, tourOfSetups } from './support/setups.js';

/** In the page: small print, small targets, and whatever sticks out of the screen's side. */
function flaws() {
  const shown = [...document.querySelectorAll('.setup *')].filter((it) => it.checkVisibility());
  return shown.flatMap((element) => {
    const { width, height, right } = element.getBoundingClientRect();
    const isTarget = element.matches('button, input, select, summary');
    const found = {
      print: element.textContent && parseFloat(getComputedStyle(element).fontSize) < 12,
      target: isTarget && Math.min(width, height) < 43.9,
      overflow: right > innerWidth,
    };
    return Object.keys(found).flatMap((flaw) =>
      found[flaw] ? `${flaw}: ${element.outerHTML}` : [],
    );
  });
}

for (const viewport of [TABLET, PHONE]) {
  for (const colorScheme of ['light', 'dark']) {
    test(`${viewport.width} px, ${colorScheme}`, async ({ serve, server, mirror, page }) => {
      test.slow();
      await page.setViewportSize(viewport);
      await page.emulateMedia({ colorScheme });
      installPacks(server);
      await tourOfSetups(await serve(mirror.flag), mirror, async (state) => {
        const axe = new AxeBuilder({ page }).options({ resultTypes: ['violations'] });
        const { violations } = await axe.setLegacyMode().analyze();
        const broken = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
        expect.soft([...broken, ...(await page.evaluate(flaws))], state).toEqual([]);
      });
    });
  }
}
