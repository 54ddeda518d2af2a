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
  /** The first is `none`: the rules with no difficulty. */
  difficulties: Difficulty[];
  /** Who sat at the last game, if that setup was different from `preset`. */
  last_table?: string[];
  used_decks: UsedDeck[];
  /** Why neither of those could be read. */
  forgotten?: string;
  most_file_bytes: number;
  database: CardDatabase;
  /** The installed packs. */
  packs: PackSwitch[];
  /** Those that were switched on here, in order. */
  packs_on: string[];
}

/** The requests that only the setup makes. `src/web/request.rs` is the other side. */
type SetupTap =
  | { do: 'repeat' | 'fetch_cards' | 'stop_fetching' }
  | { do: 'use_packs'; packs: string[] }
  | { do: 'forget_deck'; list: string };

interface Difficulty {
  name: string;
  help: string;
  /** What it makes of each key that any difficulty sets. */
  values: Record<string, Value>;
}

interface UsedDeck extends Changes {
  title: string;
  /** In seconds since 1970. */
  played: number;
  deck: { pasted: string };
}

interface CardDatabase {
  /** When it was written, in seconds since 1970, if there is one. */
  installed?: number;
  state: 'idle' | 'fetching' | 'stopping' | 'done' | 'failed';
  /** In bytes, while it is fetching. */
  read?: number;
  size?: number | null;
  /** Once it is done, or has failed. */
  message?: string;
}

interface PackSwitch {
  name: string;
  /** The rules, the flags or another pack may have it loaded, with its switch off. */
  loaded: boolean;
}

interface AboutPack {
  version: string;
  description: string;
  adds: string[];
  /** Why it does not load. */
  problem?: string;
}

interface SavedGame {
  /** In seconds since 1970. */
  played: number;
  round: number;
  seats: [name: string, life: number][];
  /** Why it cannot be opened. */
  problem?: string;
}

/** The cards that a setup would start a bot with, or why it would be refused. */
interface Outfit extends Partial<Refusal> {
  commanders?: Face[];
  deck?: DeckReport;
}

/** A decklist as it is written. `src/web/view/outfit.rs` is the other side. */
interface DeckReport {
  /** With its commanders, lands and unknown cards. */
  cards: number;
  lands: number;
  /** Its spells by mana value. The last holds all that are dearer too. */
  curve: number[];
  /** Its cards that could be its commander. */
  legends: string[];
  /** Whether it says who its commander is. */
  led: boolean;
  by_hand: ByHandCard[];
  unknown: UnknownCard[];
}

interface ByHandCard {
  name: string;
  count: number;
  lines: string[];
}

interface UnknownCard {
  line: number;
  count: number;
  name: string;
  nearest: string | null;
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
