// Look-ups in the server's view of a game.

/**
 * The seats that have a lane.
 * @param {Game} game
 */
export function people(game) {
  return game.seats.filter((seat) => seat.id !== game.bot);
}

/**
 * The people, then the bot.
 * @param {Game} game
 */
export function seatsInOrder(game) {
  return [...people(game), game.seats[game.bot]];
}

/**
 * The card or chip that an object is shown as.
 * @param {Game} game
 * @param {ObjectId} id
 */
export function cardOf(game, id) {
  const elsewhere = game.seats.flatMap((seat) => [seat.graveyard, seat.exile, seat.command].flat());
  return [...game.cards, ...elsewhere].find((card) => card.ids.includes(id));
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
  return id === game.bot ? 'bot' : String(people(game).indexOf(game.seats[id]));
}

/**
 * The counters on a card, as in `2 × +1/+1`.
 * @param {Card} card
 */
export function counterWords({ counters }) {
  return counters.filter(({ count }) => count > 0).map(({ kind, count }) => `${count} × ${kind}`);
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
