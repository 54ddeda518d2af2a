// Scrolls to what matters, once for each change, and otherwise leaves the scrolling to people.

let stop = '';
let told = '';
/** @type {Element | null} */
let firstFresh = null;

/** @param {Game | undefined} game */
export function drawAttention(game) {
  if (!game) return;
  const now = JSON.stringify([game.round, game.active, game.step, game.prompt.kind]);
  const hasMoved = now !== stop;
  stop = now;
  if (hasMoved) showSubject(game);
  showNews(hasMoved || game.prompt.kind === 'boards');
}

/** @param {Game} game */
function showSubject(game) {
  for (const list of document.querySelectorAll('.news, .shelf, .foes')) list.scrollTo(0, 0);
  const subject =
    (game.prompt.kind === 'boards' ? document.querySelector('.lane') : null) ??
    document.querySelector('.news') ??
    document.querySelector('.lane:has(.arrow), .lane[data-active], .shelf:has([data-new])');
  // Only a phone's field scrolls.
  if (subject instanceof HTMLElement)
    document.querySelector('.field')?.scrollTo(0, subject.offsetTop);
}

/**
 * A new stop is read from its first line. What is added to it later shows at the end.
 * @param {boolean} fromStart
 */
function showNews(fromStart) {
  const story = document.querySelector('.story');
  if (!story || story.textContent === told) return;
  const fresh = story.querySelectorAll('[data-fresh]:not([data-tone=detail])');
  // A phone has no room for headings.
  const first = [...fresh].find((line) => line.getClientRects().length > 0) ?? null;
  const isNew = first instanceof HTMLElement && (fromStart || first !== firstFresh);
  story.scrollTop = isNew
    ? first.offsetTop - parseFloat(getComputedStyle(story).paddingTop)
    : story.scrollHeight;
  [told, firstFresh] = [story.textContent ?? '', first];
}
