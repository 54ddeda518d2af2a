// What the server sends for the setup. `src/web/view/setup.rs` is the other side.

interface Setup {
  /** Every unfinished game, the one that was played last first. */
  games: SavedGame[];
  /** How the form is filled in at first. */
  preset: NewGame;
  most_players: number;
  commander: string;
  commanders: Face[];
  /** The deck that the rules name. With none, it follows the commander. */
  deck?: string;
  deck_titles: Record<string, string>;
  choices: Choice[];
}

interface SavedGame {
  /** In seconds since 1970. */
  played: number;
  round: number;
  seats: [name: string, life: number][];
  /** Why it cannot be opened. */
  problem?: string;
}

/** The cards that a setup would start the bot with. */
interface Outfit {
  commanders: Face[];
  /** The cards in its deck that could lead it instead. */
  legends: string[];
  notices: string[];
}

interface Choice {
  key: string;
  optional: boolean;
  help: string;
  default: Value;
  value: Value;
  range: 'flag' | { number: { least: number; most: number } } | { one_of: Alternative[] };
}

interface Alternative {
  name: string;
  help: string;
}
