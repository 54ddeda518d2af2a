// What the server sends. `src/web/view/` is the other side.

type SeatId = number;
type ObjectId = number;
type Value = boolean | number | string;

type Size = [power: number, toughness: number];
type Zone = 'library' | 'hand' | 'stack' | 'battlefield' | 'graveyard' | 'exile' | 'command';

interface Refusal {
  message: string;
  /** The setup field that it is about. */
  field?: string;
  /** The place of the bot whose field that is. */
  bot?: number;
  /** The server could not be reached. */
  unanswered?: boolean;
  /** The server does not admit this screen. */
  barred?: boolean;
}

interface View {
  version: number;
  notices: Notice[];
  /** Whether phones may join. */
  lan: boolean;
  /** The cards whose pictures `api/picture?name=` has ready. */
  pictures: string[];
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

interface Game {
  round: number;
  active: SeatId;
  /** The bot whose cards are shown large. */
  bot: SeatId;
  step: string;
  seats: Seat[];
  /** The battlefield, oldest first, then the spells that the bot has just cast. */
  cards: Card[];
  /** What to show large while the bot casts. */
  news: ObjectId[];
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
  shows_pool: boolean;
  attack_tax: number;
  marks: string[];
  counters: { name: string; value: number }[];
  facts: { name: string; value: number | null }[];
  hand: number;
  library: number;
  graveyard: Card[];
  exile: Card[];
  command: Card[];
}

interface CommanderDamage {
  from: SeatId;
  /** From whichever of that seat's commanders has dealt the most. */
  amount: number;
  partners?: { card: ObjectId; label: string; amount: number }[];
}

interface Face {
  name: string;
  cost: string;
  type_line: string;
  colors: string[];
  text: string;
  /** What is printed on a real card, where `text` is in the words of its script. */
  oracle?: string;
  keywords: string[];
  pt?: Size;
}

/** One object, or several that are alike in every way. */
interface Card extends Face {
  ids: ObjectId[];
  label: string;
  controller: SeatId;
  /** A spell that has gone to a hand or a library is `hidden`. */
  zone: Zone | 'hidden';
  /** A person reported it, and may restate it. */
  reported?: { pt: Size; keywords: string[]; mana_value: number };
  /** The person whom it faces. */
  lane?: SeatId;
  /** It belongs in its lane and nowhere else. */
  bound: boolean;
  original?: ObjectId;
  inert: boolean;
  /** The seats that an original has lost its copy for. */
  unfaced?: SeatId[];
  tapped: boolean;
  commander: boolean;
  /** One of the bot's lands, which are shown together. */
  land: boolean;
  attaches: boolean;
  /** The permanent that it is attached to. */
  bearer?: ObjectId;
  scripted: boolean;
  by_hand: boolean;
  /** The lines that the table carries out, if the game plays the rest. */
  unread?: string[];
  marks: string[];
  /** The changes to it that end with the turn. */
  passing?: { size: Size; gained: string[]; lost: string[] };
  counters: { kind: string; count: number }[];
  stance?: 'attacks' | 'blocks' | 'holds' | 'will-attack' | 'will-hold';
  reason?: string;
  blocking?: ObjectId;
  /** It stays blocked when its blockers have left. */
  blocked: boolean;
  blockers: ObjectId[];
  may_attack: boolean;
  /** The seats that the table may now send it at. */
  defenders?: SeatId[];
  planeswalker: boolean;
  /** It is face down, or has another face. */
  turns_over: boolean;
  /** Set while its blockers may be chosen. */
  possible_blockers?: ObjectId[];
  /** It takes so many of them, or none. */
  fewest_blockers: number;
  may_counter: boolean;
  offers: Offer[];
  /** The places of the triggers that only the table can set off. */
  triggers?: number[];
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
  /** What the large button would cost. */
  warning?: string;
  source?: Face;
  plan: Line[];
  stack: string[];
  number?: { least: number; most: number; suggested: number; range?: string };
  options: Button[];
  primary?: Button;
}

interface Line {
  text: string;
  tone: string;
  /** It has happened since the last stop. */
  fresh: boolean;
  /** The nearest line before it that is not folded stands for it. */
  folded?: boolean;
}

interface GameRecord {
  log: Line[];
  /** For each seat, its life at the start and after each round. */
  life: number[][];
}

/** Attributes, `on…` handlers, `--…` custom properties, and a `key` among siblings. */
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
type Sheet = (
  game: Game,
) => { title: string; body: Child; footer?: Child; drawn?: (sheet: Element) => void } | undefined;
