// Touch screens hide scroll bars, so a list that goes on out of sight is marked `data-more`.

const LISTS =
  '.chips, .own, .foes, .story, .news, .shelf, .field, .asked, .notices, .sheet-body, .setup-form';
/** Padding that is cut off hides nothing. */
const SLACK = 12;

export function watchLists() {
  document.addEventListener('scroll', markLists, { capture: true, passive: true });
  document.addEventListener('toggle', markLists, { capture: true });
  window.addEventListener('resize', markLists);
}

export function markLists() {
  const lists = [...document.querySelectorAll(LISTS)];
  // All are measured before any is changed, so that the page is laid out once.
  const hidden = lists.map(
    (list) =>
      list.scrollHeight - list.scrollTop - list.clientHeight > SLACK ||
      list.scrollWidth - list.scrollLeft - list.clientWidth > SLACK,
  );
  lists.forEach((list, place) => list.toggleAttribute('data-more', hidden[place]));
}
