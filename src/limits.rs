//! Every limit on what users and packs may bring. `docs/limits.md` lists them.

use std::ops::RangeInclusive;
use std::time::Duration;

// Files

/// The size of a text file: rules, manifest, script, scenario or decklist.
pub(crate) const FILE_BYTES: u64 = 16 << 20;

// Games

/// Objects in one game, in all zones together.
pub(crate) const OBJECTS: usize = 5_000;
/// Any single number: life, power, counters, mana.
pub(crate) const NUMBER: i32 = 1_000_000_000;
/// Lasting effects on one permanent. Those that only add power and toughness count as one.
pub(crate) const EFFECTS: usize = 2_000;
/// What scripts may remember of one object or player.
pub(crate) const MEMORIES: usize = 1_000;
/// A sentence that a script shows the table; the rest is cut off.
pub(crate) const SENTENCE_BYTES: usize = 4_000;
/// Activations of one ability in one input.
pub(crate) const ACTIVATIONS: u32 = 1_000;
/// The combat phases in one turn.
pub(crate) const COMBATS: u32 = 20;
/// The options of a vote.
pub(crate) const VOTE_OPTIONS: RangeInclusive<usize> = 2..=100;
/// Triggers that set each other off, or spells in one main phase, before it is taken for a loop.
pub(crate) const RESOLUTIONS: usize = 2_000;

// Rules and saves

/// Lines in a rules file.
pub(crate) const RULES_LINES: usize = 10_000;
/// Seats in a game, bots included.
pub(crate) const SEATS: RangeInclusive<usize> = 2..=6;
/// A player's name.
pub(crate) const PLAYER_NAME_CHARS: usize = 100;
/// One position in a save, before it is compressed.
pub(crate) const SAVED_BYTES: u64 = 128 << 20;

// The table language

/// One line of commands.
pub(crate) const LINE_BYTES: usize = 100_000;
/// The count before a card, or after `x`.
pub(crate) const REPEATS: u32 = 5_000;
/// The words of one card's name and facts.
pub(crate) const CARD_WORDS: usize = 60;

// The simulator

/// The games of one run, and the number of its first.
pub(crate) const GAMES: u64 = 1_000_000_000_000;
/// Each holds a Lua machine of its own.
pub(crate) const THREADS: u64 = 1_024;
/// The failed games that a run lists. It counts them all.
pub(crate) const FAILURES_KEPT: usize = 10;

// Mana

/// The hybrids and generic mana of a cost, which an autotapper chooses mana for.
pub(crate) const CHOSEN_MANA: u64 = 10_000;
/// The same, in a game. The generic mana past it is paid in bulk, not refused.
pub(crate) const CHOSEN_IN_GAME: u32 = 12;
/// Cards in hand, for an autotapper that weighs whole payments.
pub(crate) const WEIGHED_HAND: usize = 40;
/// The same, in a game. The cards past it are left out of account.
pub(crate) const WEIGHED_IN_GAME: usize = 20;
/// The ways to take a cost's number of mana from a pool. No cost up to 16 has more.
pub(crate) const WAYS_TO_PAY: usize = 100_000;
/// Positions in the search for the cards that can be cast together.
pub(crate) const WEIGHED_POSITIONS: usize = 900_000;
/// Steps of that search, each way to pay a hybrid included.
pub(crate) const WEIGHED_STEPS: usize = 10_000_000;
/// The ways to tap a bot's lands and other sources that are kept in view for one payment.
pub(crate) const TAPPINGS: usize = 100;
/// The same, where there are at most six kinds of source.
pub(crate) const SIMPLE_TAPPINGS: usize = 2_000;
/// The ways to feed Signets, filter lands and the like that are tried.
pub(crate) const SUPPLIES: usize = 400;
/// The sets of cards that are tried, to learn the most that some sources can cast.
pub(crate) const SETS_TRIED: usize = 2_000;
/// The cards in a request's deck. A library, which is within a game's objects, never has more.
pub(crate) const DECK_CARDS: usize = OBJECTS;
/// One line of `tap --batch`.
pub(crate) const BATCH_LINE_BYTES: usize = 4 << 20;
/// The requests that `tap --compare` deals.
pub(crate) const DEALS: u32 = 10_000_000;

// Decks and the card database

/// Cards in one decklist, with its side and maybe boards.
pub(crate) const LIST_CARDS: u32 = 2_000;
/// A card's name in a decklist.
pub(crate) const NAME_BYTES: usize = 300;
/// One card's JSON in an import.
pub(crate) const CARD_BYTES: usize = 4 << 20;
/// Entries in one import, every printing counted.
pub(crate) const IMPORT_ENTRIES: usize = 5_000_000;
/// The whole download of the cards.
pub(crate) const CARDS_DOWNLOAD_TIME: Duration = Duration::from_secs(30 * 60);

// The reader

/// A card's text. A longer one is not read. The longest real card has under 1,000.
pub(crate) const READ_TEXT_BYTES: usize = 4_000;
/// The partial matches of one line. A line that takes more is not read.
pub(crate) const MATCHES: usize = 50_000;
/// The ways in which one line may fit the grammar, likewise.
pub(crate) const PARSES: usize = 200;
/// The phrases of all packs together.
pub(crate) const PHRASES: usize = 500;
/// Phrases within phrases, likewise.
pub(crate) const PHRASE_DEPTH: usize = 100;

// Packs

/// The text in one pack, and the size of its zip.
pub(crate) const PACK_BYTES: u64 = 64 << 20;
/// Files in one pack's folder or zip.
pub(crate) const PACK_FILES: usize = 50_000;
/// The dependencies that one pack may bring with it, theirs included. All are held in memory.
pub(crate) const FETCHED_DEPENDENCIES: usize = 16;
/// The wait for a download of a pack or of cards to begin, or to go on.
pub(crate) const DOWNLOAD_SILENCE: Duration = Duration::from_secs(30);
/// The whole download of a pack.
pub(crate) const PACK_DOWNLOAD_TIME: Duration = Duration::from_secs(600);
/// A pack's name. With the longest path, it fits the 255 bytes that Luau keeps of a script's name.
pub(crate) const PACK_NAME_BYTES: usize = 50;
/// A file's path from its pack's root.
pub(crate) const PACK_PATH_BYTES: usize = 200;

// Scripts

/// The resolutions and steps that a bot plays through when it looks ahead.
pub(crate) const FORESEEN: usize = 60;
/// Loop steps, calls and returns in one call from the host.
pub(crate) const SCRIPT_FUEL: u64 = 10_000_000;
/// The time that one call from the host may spend in packs other than the built-in one.
pub(crate) const SCRIPT_TIME: Duration = Duration::from_millis(700);
/// A file gets the fuel and time of one more call to load for each this much of its text.
pub(crate) const SCRIPT_BYTES_PER_BUDGET: usize = 32 << 10;
/// The memory of all scripts together.
pub(crate) const SCRIPT_MEMORY_BYTES: usize = 128 << 20;
/// Calls from a script to the host and back to a script, one inside the other.
pub(crate) const SCRIPT_NESTING: u32 = 48;
/// Filters within one filter.
pub(crate) const FILTER_PARTS: usize = 64;
/// Cards, methods and the like that all packs together declare.
pub(crate) const DECLARATIONS: usize = 100_000;
/// The name of one of those.
pub(crate) const DECLARED_NAME_BYTES: usize = 200;
/// What `string.rep` makes.
pub(crate) const SCRIPT_REPEAT_BYTES: usize = 1 << 20;
/// The text that a pattern searches.
pub(crate) const SCRIPT_SUBJECT_BYTES: usize = 10_000;
/// A pattern.
pub(crate) const SCRIPT_PATTERN_BYTES: usize = 500;
/// An error message or a printed line; the rest is cut off.
pub(crate) const SCRIPT_MESSAGE_BYTES: usize = 2_000;

// The page

/// The body of one request, such as a setup with a pasted decklist.
pub(crate) const REQUEST_BYTES: usize = 1 << 20;
/// A decklist that is chosen as a file, or kept for another night. As JSON, its bytes fit a request.
pub(crate) const LIST_BYTES: usize = 200 << 10;
/// The lists that are kept. The one that was used longest ago makes room.
pub(crate) const USED_DECKS: usize = 20;
/// Requests that wait for the game at one time.
pub(crate) const WAITING_REQUESTS: usize = 256;
/// Screens that follow one table.
pub(crate) const SCREENS: usize = 64;
/// The name that a person gives a chip. The longest name of a real card has 141.
pub(crate) const CHIP_NAME_CHARS: usize = 150;
/// One card's picture. Scryfall's have about 100 KiB.
pub(crate) const PICTURE_BYTES: u64 = 2 << 20;
/// All the pictures that are kept.
pub(crate) const PICTURE_CACHE_BYTES: u64 = 256 << 20;
