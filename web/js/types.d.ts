// What the server sends and takes. `src/web/view/` and `src/web/request.rs` are the other side.

type SeatId = number;
type ObjectId = number;
type Value = boolean | number | string;

/** A request. `do` names it. */
type Tap = { do: string; [detail: string]: unknown };

/** One of a seat's numbers. */
type Tally = 'life' | 'poison' | 'attack_tax' | { commander_damage: SeatId } | { fact: string };

interface Refusal {
  message: string;
  /** The setup field that it is about. */
  field?: string;
}

interface View {
  version: number;
  notices: Notice[];
  /** Whether phones may join. */
  lan: boolean;
  setup?: Setup;
  game?: Game;
}

interface Notice {
  text: string;
  fault: boolean;
  lasting: boolean;
  remedy?: Button;
}

interface Button {
  label: string;
  request: Tap;
}

interface Setup {
  unfinished?: { round: number; seats: [name: string, life: number][] };
  players: string[];
  most_players: number;
  commander: string;
  commanders: Face[];
  /** The deck that the rules name. With none, it follows the commander. */
  deck?: string;
  decks: string[];
  choices: Choice[];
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

interface Game {
  round: number;
  active: SeatId;
  bot: SeatId;
  step: string;
  seats: Seat[];
  /** The battlefield, oldest first, then the spells that the bot has just cast. */
  cards: Card[];
  prompt: Prompt;
  story: Line[];
  keywords: string[];
  may_undo: boolean;
  may_redo: boolean;
}

interface Seat {
  id: SeatId;
  name: string;
  bot: boolean;
  life: number;
  poison: number;
  /** From each other seat, in turn order. */
  commander_damage: CommanderDamage[];
  /** How they left the game. */
  out?: string;
  mana: number;
  pool: string;
  attack_tax: number;
  facts: { name: string; value: number | null }[];
  hand: number;
  library: number;
  graveyard: Card[];
  exile: Card[];
  command: Card[];
}

interface CommanderDamage {
  from: SeatId;
  amount: number;
}

interface Face {
  name: string;
  cost: string;
  type_line: string;
  colors: string[];
  text: string;
  keywords: string[];
  pt?: [number, number];
}

/** One object, or several that are alike in every way. */
interface Card extends Face {
  ids: ObjectId[];
  label: string;
  controller: SeatId;
  zone: string;
  /** A person reported it, and may restate it. */
  reported?: { pt: [number, number]; keywords: string[]; mana_value: number };
  /** The person whom it faces. */
  lane?: SeatId;
  /** It belongs in its lane and nowhere else. */
  bound: boolean;
  original?: ObjectId;
  inert: boolean;
  tapped: boolean;
  commander: boolean;
  attaches: boolean;
  scripted: boolean;
  by_hand: boolean;
  marks: string[];
  counters: { kind: string; count: number }[];
  stance?: 'attacks' | 'blocks' | 'holds' | 'will-attack' | 'will-hold';
  reason?: string;
  blocking?: ObjectId;
  blockers: ObjectId[];
  may_attack: boolean;
  /** Set while its blockers may be chosen. */
  possible_blockers?: ObjectId[];
  may_counter: boolean;
  offers: Offer[];
}

interface Offer {
  ability: number;
  name: string;
  cost: string;
  text: string;
  seats: SeatId[];
}

interface Prompt {
  kind: 'stop' | 'question' | 'boards' | 'ended';
  seat: SeatId;
  title: string;
  detail: string;
  source?: Face;
  plan: Line[];
  stack: string[];
  number?: { least: number; most: number; suggested: number };
  options: Button[];
  primary?: Button;
}

interface Line {
  text: string;
  tone: string;
  /** It has happened since the last stop. */
  fresh: boolean;
}

interface GameRecord {
  log: Line[];
  /** For each seat, its life at the start and after each round. */
  life: number[][];
}

/** Attributes, `on…` handlers, and a `key` among siblings. */
type Props = Record<string, any>;

interface VNode {
  tag: string;
  /** An element is kept for as long as its parent has a child with this identity. */
  identity: string;
  props: Props;
  children: (VNode | string)[];
}

type Child = VNode | string | number | false | null | undefined | Child[];

/** Draws a sheet for the game as it is now, or gives nothing once its subject is gone. */
type Sheet = (game: Game) => { title: string; body: Child; footer?: Child } | undefined;
