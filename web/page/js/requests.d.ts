// What the server takes. `src/web/request.rs` and `src/table/moves.rs` are the other side.

type Tap =
  | ({ do: 'start' } & NewGame)
  | { do: 'resume'; game?: number }
  | { do: 'leave' }
  | { do: 'dismiss'; text: string }
  | SetupTap
  | Move;

type Move =
  | { do: 'undo' | 'redo' | 'next' | 'resolve' | 'skip' | 'fog' }
  | { do: 'counter_spell'; card: ObjectId }
  | { do: 'turn' | 'counter' | 'concede' | 'crown' | 'play_land'; seat: SeatId }
  | { do: 'draw'; seat: SeatId; count?: number }
  | { do: 'consult'; seat: SeatId; matter: Matter }
  | { do: 'take_hidden'; seat: SeatId; from: SeatId; name: string }
  | { do: 'cast'; seat: SeatId; name: string; mana_value?: number }
  | { do: 'grant'; seat: SeatId; boon: Boon }
  | { do: 'life_of_all'; but?: SeatId; by: number }
  | { do: 'trigger'; object: ObjectId; ability: number }
  | { do: 'answer'; answer: Answer }
  | { do: 'attack'; attackers: ObjectId[]; defender?: SeatId; planeswalker?: ObjectId }
  | { do: 'block'; attacker: ObjectId; blockers: ObjectId[]; ordered?: boolean }
  | { do: 'activate'; seat: SeatId; object: ObjectId; ability: number; times: number }
  | { do: 'spend'; seat: SeatId; amount: number }
  | { do: 'adjust'; seat: SeatId; tally: Tally; by: number }
  | { do: 'mana'; seat?: SeatId; by: number }
  | ({ do: 'add' } & Chips)
  | { do: 'copy'; object: ObjectId }
  | { do: 'restate'; objects: ObjectId[]; edit: Edit }
  | { do: 'affect'; objects: ObjectId[]; deed: Deed }
  | { do: 'sweep'; kind?: string; seats: SeatId[]; deed: Deed }
  | { do: 'demand'; seat?: SeatId; demand: Demand; count: number }
  | { do: 'by_hand'; card: string };

/** The setup, filled in. What is left out stays as the rules have it. */
interface NewGame extends Changes {
  players: string[];
  first: number;
  /** They take the place of any that the rules name, and sit after `players`. */
  bots?: NewBot[];
}

interface NewBot extends Changes {
  name: string;
}

/** What the setup changes of a bot's cards and rules. */
interface Changes {
  commander?: string;
  deck?: { named: string } | { pasted: string };
  choices: Record<string, Value>;
}

type Answer =
  | 'done'
  | { flag: boolean }
  | { number: number }
  | { word: string }
  | { target: { seat: SeatId } | { object: ObjectId } };

/** One of a seat's numbers. */
type Tally =
  | 'life'
  | 'poison'
  | 'attack_tax'
  | { commander_damage: SeatId }
  | { commander: ObjectId }
  | { counters: string }
  | { fact: string };

/** With no `pt` and no `kind`, `name` is that of a known card. */
interface Chips {
  seat: SeatId;
  count?: number;
  name?: string;
  pt?: Size;
  kind?: string;
  text?: string;
  keywords?: string[];
  commander?: boolean;
  token?: boolean;
}

type Edit =
  | { power: number }
  | { toughness: number }
  | { mana_value: number }
  | { keyword: { word: string; on: boolean } }
  | { name: string }
  | { card: string }
  | { commander: boolean };

type Deed =
  | 'destroy'
  | 'sacrifice'
  | 'tap'
  | 'untap'
  | 'turn_over'
  | 'forget'
  | 'keep_size'
  | { move: Zone }
  | { steal: SeatId }
  | { take: SeatId }
  | { goad: SeatId }
  | { damage: number }
  | { counters: { kind: string; by: number } }
  | { pump: { power?: number; toughness?: number; lasting?: boolean } }
  | { keyword: { word: string; on: boolean; lasting: boolean } }
  | { attach: ObjectId }
  | { relink: SeatId };

type Boon = 'extra_turn' | 'extra_combat' | { protection: { next_turn_of: SeatId } };

type Demand =
  'mill' | 'discard' | 'draw' | 'sacrifice' | 'exile' | 'reveal' | 'reveal_hand' | 'shuffle';

type Matter =
  | 'color'
  | 'creature_type'
  | { vote: string[] }
  | { payment: number }
  | { offer: string }
  | { order: string };
