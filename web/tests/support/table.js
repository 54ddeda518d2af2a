// The page, as the people at the table use it.

export const PEOPLE = ['Ann', 'Ben', 'Cy'];

export class Table {
  constructor(page, server) {
    this.page = page;
    this.server = server;
    this.sheet = page.getByRole('dialog');
    /** The open sheet, or the page if there is none. */
    this.inReach = page.locator('dialog[open], #page:not(:has(~ dialog[open]))');
    this.prompt = page.locator('.prompt');
    this.title = page.locator('#prompt-title');
    this.primary = this.prompt.locator('.primary');
    this.story = page.locator('.story');
    this.shelf = page.locator('.shelf');
  }

  async open() {
    await this.page.addInitScript(() => {
      window.used = { taps: 0, keys: 0 };
      addEventListener('pointerdown', () => (window.used.taps += 1), { capture: true });
      addEventListener('keydown', () => (window.used.keys += 1), { capture: true });
      addEventListener('input', () => (window.used.keys += 1), { capture: true });
    });
    await this.page.goto(this.server.url.href);
    await this.settled();
    return this;
  }

  /** The taps and keys that the page has received since this was last asked. */
  used() {
    return this.page.evaluate(() => {
      const { used } = window;
      window.used = { taps: 0, keys: 0 };
      return used;
    });
  }

  settled() {
    // A locator would sleep between its looks, and this is waited for after every tap.
    return this.page.waitForFunction(() => document.querySelector('#page[data-settled]') !== null);
  }

  /** Sets a scene behind the page's back, and waits until it shows. */
  async arrange(...requests) {
    const view = await this.server.arrange(...requests);
    // What arrives in the background may have made a later version already.
    const isShown = (version) => document.getElementById('page').dataset.version >= version;
    await this.page.waitForFunction(isShown, view.version);
    return view;
  }

  /** Taps a locator, or the button of that name: in the open sheet if there is one. */
  async tap(...targets) {
    for (const target of targets) {
      const control = target.click
        ? target
        : this.inReach.getByRole('button', { name: target, exact: true });
      await control.click();
      await this.settled();
      await this.pause();
    }
  }

  /** Opens one of the setup's folded panels. */
  unfold(title) {
    return this.tap(this.page.locator('summary', { hasText: title }));
  }

  /** Gives the bot that the setup shows this list. */
  async paste(list) {
    await this.tap('Paste a list');
    await this.pasteHere(list);
  }

  /** Pastes into the field that has the focus. */
  async pasteHere(text) {
    await this.page.context().grantPermissions(['clipboard-write']);
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.page.keyboard.press('ControlOrMeta+V');
    await this.settled();
  }

  /** Stands for the moment that a person takes between two taps that are meant as two. */
  pause() {
    return this.page.evaluate(() => document.querySelector('.shield')?.remove());
  }

  lane(name) {
    return this.page.getByRole('region', { name: `${name}’s lane` });
  }

  chips(name) {
    return this.lane(name).locator('.chip');
  }

  counter(name) {
    return this.page.locator('.lives').getByRole('group', { name, exact: true });
  }

  life(name) {
    return this.counter(name).locator('.life-total');
  }

  card(label) {
    return this.shelf.getByRole('article', { name: label, exact: true });
  }

  async hasEnded() {
    return (await this.prompt.getAttribute('data-kind')) === 'ended';
  }

  /** Takes the main button, or else the first answer on offer. */
  async moveOn() {
    const hasPrimary = await this.primary.isVisible();
    await this.tap(hasPrimary ? this.primary : this.prompt.locator('.options .button').first());
  }

  async playUntil(title) {
    for (let taps = 0; taps < 400; taps++) {
      const now = await this.title.textContent();
      if (title instanceof RegExp ? title.test(now) : now === title) return;
      if (await this.hasEnded()) throw new Error(`"${now}" came before "${title}"`);
      await this.moveOn();
    }
    throw new Error(`"${title}" never came`);
  }

  /** All that the table shows, for comparing one moment or one screen with another. */
  picture() {
    return this.page.locator('main').ariaSnapshot();
  }
}
