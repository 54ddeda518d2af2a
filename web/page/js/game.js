// Look-ups in the server's view of a game.

/** @param {Game} game */
export function people(game) {
  return game.seats.filter((seat) => !seat.bot);
}

/**
 * The people, then the bots.
 * @param {Game} game
 */
export function seatsInOrder(game) {
  return [...people(game), ...game.seats.filter((seat) => seat.bot)];
}

/**
 * Every seat but the bot whose cards are shown large.
 * @param {Game} game
 */
export function seatsWithLanes(game) {
  return seatsInOrder(game).filter((seat) => seat.id !== game.bot);
}

/**
 * What a sentence calls a bot.
 * @param {Seat} bot
 */
export function called({ name }) {
  return name === 'Bot' ? 'The bot' : name;
}

/**
 * The card or chip that an object is shown as.
 * @param {Game} game
 * @param {ObjectId} id
 */
export function cardOf(game, id) {
  const isIt = (/** @type {Card} */ card) => card.ids.includes(id);
  const zones = (/** @type {Seat} */ seat) => [...seat.graveyard, ...seat.exile, ...seat.command];
  return game.cards.find(isIt) ?? game.seats.flatMap(zones).find(isIt);
}

/**
 * A bot's lands: all of them, and those of each name.
 * @param {Game} game
 * @param {SeatId} bot
 */
export function landsOf(game, bot) {
  const cards = game.cards.filter((card) => card.land && card.controller === bot);
  const tally = (/** @type {string} */ name, /** @type {Card[]} */ some) => ({
    name,
    cards: some,
    all: countOf(some),
    untapped: countOf(some.filter((card) => !card.tapped)),
  });
  const names = [...new Set(cards.map((card) => card.name))];
  const byName = names.map((name) =>
    tally(
      name,
      cards.filter((card) => card.name === name),
    ),
  );
  return { ...tally('Lands', cards), byName: byName.sort((a, b) => b.all - a.all) };
}

/**
 * How many objects these cards stand for.
 * @param {Card[]} cards
 */
export function countOf(cards) {
  return cards.reduce((sum, card) => sum + card.ids.length, 0);
}

/**
 * Fresh spells, planeswalkers, creatures, other permanents and what is not in play, the newest of
 * each first. Each comes with the Auras and Equipment that it bears.
 * @param {Card[]} cards Oldest first.
 */
export function inReadingOrder(cards) {
  const rank = (/** @type {Card} */ card) => {
    if (card.may_counter) return 0;
    if (card.zone !== 'battlefield') return 4;
    return card.planeswalker ? 1 : card.pt ? 2 : 3;
  };
  const left = new Set([...cards].reverse().sort((one, other) => rank(one) - rank(other)));
  /** @type {(card: Card) => Card[]} */
  const take = (card) =>
    left.delete(card) ? [card, ...[...left].filter((it) => bears(card, it)).flatMap(take)] : [];
  const unborne = [...left].filter((card) => !cards.some((other) => bears(other, card)));
  // Two cards may be attached to each other.
  return [...unborne, ...left].map(take).filter((bundle) => bundle.length > 0);
}

/**
 * @param {Card} card
 * @param {Card} attachment
 */
export function bears({ ids }, { bearer }) {
  return bearer !== undefined && ids.includes(bearer);
}

/**
 * Of a planeswalker in play whose loyalty is known.
 * @param {Card} card
 */
export function loyalty({ planeswalker, counters }) {
  return (planeswalker && counters.find(({ kind }) => kind === 'loyalty')?.count) || undefined;
}

/**
 * Whether the table may now give this attacker a blocker, or take one away.
 * @param {Card} attacker
 */
export function hasBlocksToChoose({ blockers, possible_blockers: possible }) {
  return possible !== undefined && blockers.length + possible.length > 0;
}

/**
 * The name of a seat's colour in `theme.css`.
 * @param {Game} game
 * @param {SeatId} id
 */
export function hue(game, id) {
  const firstBot = game.seats.find((seat) => seat.bot);
  const others = seatsInOrder(game).filter((seat) => seat !== firstBot);
  return id === firstBot?.id ? 'bot' : String(others.indexOf(game.seats[id]));
}

/**
 * The counters on a card, as in `2 × +1/+1`.
 * @param {Pick<Card, 'counters'>} card
 */
export function counterWords({ counters }) {
  return counters.filter(({ count }) => count > 0).map(({ kind, count }) => `${count} × ${kind}`);
}

/**
 * Each change that ends with the turn, and the deed that would make it last.
 * @param {Card} card
 * @returns {[string, Deed][]}
 */
export function passingChanges({ passing }) {
  if (!passing) return [];
  const size = passing.size.map((by) => (by < 0 ? `−${-by}` : `+${by}`)).join('/');
  /** @type {(on: boolean) => (word: string) => [string, Deed]} */
  const keyword = (on) => (word) => [
    on ? words(word) : `No ${words(word).toLowerCase()}`,
    { keyword: { word, on, lasting: true } },
  ];
  /** @type {[string, Deed][]} */
  const resized = passing.size.some(Boolean) ? [[size, 'keep_size']] : [];
  return [...resized, ...passing.gained.map(keyword(true)), ...passing.lost.map(keyword(false))];
}

/** @param {Card} card */
export function passingMark(card) {
  const changes = passingChanges(card).map(([change]) => change);
  return changes.length > 0 ? [`${changes.join(', ')} this turn`] : [];
}

/**
 * What an attacker's blockers are called, if it is blocked.
 * @param {Game} game
 * @param {Card} attacker
 */
export function blockerWords(game, { blocked, blockers }) {
  const names = blockers.map((id) => cardOf(game, id)).map((card) => card?.name || card?.label);
  return names.join(', ') || (blocked ? 'a creature that has left' : '');
}

/**
 * `first-strike` as `First strike`.
 * @param {Value} id
 */
export function words(id) {
  const spaced = String(id)
    .replace(/[-_=]/g, ' ')
    .replace(/\b(can|doesn)t\b/, '$1’t');
  return spaced.charAt(0).toUpperCase() + spaced.slice(1);
}
