//! Start-up, a bot's turn, large boards, long games and the simulator, all through the binary.
//! All but `threads` report processor time, which needs Linux and holds up on a busy machine.
//!
//! Words after `--` pick the parts to run: `cargo bench --bench games -- turn threads`.
//! `real` needs `ORACLE_CARDS`, a file for `cards import`, and `DECK`, a decklist.

mod support;

use std::env;
use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use self::support::{Outcome, fourthseat, mebibytes, median, time, watch};

const SEATS: [&str; 4] = ["Ann", "Ben", "Cy", "bot"];
const ATTACKS: [&str; 2] = ["standard", "vendetta"];
/// The bot has one of each, and stand-ins for the rest.
const CREATURES: [&str; 5] = [
    "Hammers of Moradin",
    "Flailing Ogre",
    "Sumala Rumblers",
    "Glittering Lion",
    "Elturel Survivors",
];
/// With these the board does not grow, and every round is the same job.
const NO_CARDS: [&str; 4] = ["--set", "commander=none", "--set", "deck=none"];

type Part = fn(&Path) -> Outcome;

fn main() -> Outcome {
    let parts: [(&str, Part); 7] = [
        ("start", start_up),
        ("real", real_cards),
        ("turn", turn),
        ("board", large_boards),
        ("rounds", long_games),
        ("threads", threads),
        ("memory", memory),
    ];
    let wanted: Vec<_> = env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let home = tempfile::tempdir()?;
    for (name, part) in parts {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            part(home.path())?;
        }
    }
    Ok(())
}

fn start_up(home: &Path) -> Outcome {
    start_with(home, "the shipped deck", &[])?;
    start_with(home, "the built-in deck with lands", &["deck=omnath", "mana=lands"])
}

fn start_with(home: &Path, what: &str, settings: &[&str]) -> Outcome {
    const RUNS: u32 = 20;
    let flags = || settings.iter().flat_map(|setting| ["--set", setting]);
    let start = |_| watch(play(home, "standard", "show")?.args(flags()));
    let (runs, processor) = metered(|| (0..RUNS).map(start).collect::<Outcome<Vec<_>>>())?;
    let peak = mebibytes(runs.iter().filter_map(|&(_, peak)| peak).max());
    println!(
        "start-up of a new, saved game with {what}: {:.1?}, and {:.1?} elapsed, peak memory {peak}",
        processor / RUNS,
        median(runs.into_iter().map(|(elapsed, _)| elapsed).collect())
    );
    Ok(())
}

fn real_cards(_: &Path) -> Outcome {
    let (Ok(cards), Ok(deck)) = (env::var("ORACLE_CARDS"), env::var("DECK")) else {
        println!("real cards: set ORACLE_CARDS and DECK to measure them");
        return Ok(());
    };
    let home = tempfile::tempdir()?;
    time(fourthseat(home.path()).args(["cards", "import", &cards]))?;
    start_with(home.path(), "a real deck", &[&format!("deck={deck}"), "mana=lands"])?;
    let ((_, peak), time) = metered(|| watch(fourthseat(home.path()).args(["cards", "coverage"])))?;
    println!("reading every card: {time:.1?}, peak memory {}", mebibytes(peak));
    Ok(())
}

fn turn(home: &Path) -> Outcome {
    for attack in ATTACKS {
        println!("a turn with 10 creatures a seat, {attack}: {:.2?}", one_turn(home, attack, 10)?);
    }
    Ok(())
}

fn large_boards(home: &Path) -> Outcome {
    for attack in ATTACKS {
        for each in [29, 58, 115] {
            let time = one_turn(home, attack, each)?;
            println!("a turn with {} creatures, {attack}: {time:.1?}", 4 * each);
        }
    }
    Ok(())
}

fn long_games(home: &Path) -> Outcome {
    for attack in ATTACKS {
        for rounds in [50, 100, 150] {
            let lives = SEATS.map(|who| format!("{who} life 1000000\n")).concat();
            let turns = "bot turn\n".repeat(rounds);
            let commands = format!("{lives}{}{turns}expect round {rounds}", boards(10));
            let ((_, peak), time) =
                metered(|| watch(play(home, attack, &commands)?.args(NO_CARDS)))?;
            println!(
                "{rounds} saved rounds, {attack}: {time:.2?}, peak memory {}",
                mebibytes(peak)
            );
        }
    }
    Ok(())
}

fn threads(home: &Path) -> Outcome {
    let run = |threads| time(sim(home, 1_000).args(["--threads", threads]));
    let pairs = (0..3).map(|_| Ok((run("1")?, run("2")?)));
    let (one, two): (Vec<_>, Vec<_>) = pairs.collect::<Outcome<_>>()?;
    let (one, two) = (median(one), median(two));
    let gain = one.div_duration_f64(two);
    println!("1,000 games: {one:.2?} on one thread, {two:.2?} on two, {gain:.2} times as fast");
    Ok(())
}

fn memory(home: &Path) -> Outcome {
    for games in [100, 1_000, 10_000] {
        let (_, peak) = watch(sim(home, games).args(["--threads", "2"]))?;
        println!("{games} games on two threads: peak memory {}", mebibytes(peak));
    }
    Ok(())
}

/// A scenario that plays the bot's turn and undoes it many times, less the same with no turn.
fn one_turn(home: &Path, attack: &str, each: usize) -> Outcome<Duration> {
    let run = |turns| {
        let file = home.join("turn.scenario");
        let scenario = format!(
            "scenario a turn\nset attack = {attack}\n{}bot mana 10\n\
             bot library 10 Flailing Ogre\nbot hand Capricopian, Scion of Calamity\n\
             {}expect bot life 40\n",
            boards(each),
            "until end\nundo\n".repeat(turns)
        );
        fs::write(&file, scenario)?;
        metered(|| time(fourthseat(home).arg("test").arg(&file))).map(|(_, processor)| processor)
    };
    let turns = (15_000 / each.pow(2)).max(4);
    Ok(run(turns)?.saturating_sub(run(0)?) / turns as u32)
}

/// The commands that give each seat so many creatures, of many sizes.
fn boards(each: usize) -> String {
    let stand_in = |number: usize| {
        let keyword = ["", "flying", "", "first-strike", "", "deathtouch", ""][number % 7];
        format!("Beast{number} {}/{} {keyword}", 1 + number % 4, 1 + number % 5)
    };
    let board = |(seat, who): (usize, &str)| {
        let cards = CREATURES.iter().filter(|_| who == "bot").map(|&card| card.into());
        let cards: Vec<_> = cards.chain((seat * each..).map(stand_in)).take(each).collect();
        format!("{who} has {}\n", cards.join(", "))
    };
    SEATS.into_iter().enumerate().map(board).collect()
}

fn play(home: &Path, attack: &str, commands: &str) -> Outcome<Command> {
    let (input, folder) = (home.join("commands"), tempfile::tempdir_in(home)?.keep());
    fs::write(&input, commands)?;
    let mut command = fourthseat(home);
    command.args(["play", "--seed", "1", "--players", "Ann,Ben,Cy"]);
    command.args(["--set", "empty_library=ignore", "--set", &format!("attack={attack}")]);
    command.arg("--save").arg(folder.join("game.sqlite")).stdin(File::open(input)?);
    Ok(command)
}

fn sim(home: &Path, games: u32) -> Command {
    let mut command = fourthseat(home);
    command.args(["sim", "--set", "attack=standard", "--games", &games.to_string()]);
    command.stderr(Stdio::null());
    command
}

/// Also gives the processor time of the commands that `run` waits for, to a hundredth of a second.
fn metered<T>(run: impl FnOnce() -> Outcome<T>) -> Outcome<(T, Duration)> {
    let used = || -> Outcome<Duration> {
        let stat = fs::read_to_string("/proc/self/stat")?;
        let children = stat.rsplit(')').next().unwrap_or_default().split_whitespace().skip(13);
        let ticks = children.take(2).map(str::parse::<u64>).sum::<Result<u64, _>>()?;
        Ok(Duration::from_millis(10 * ticks))
    };
    let before = used()?;
    Ok((run()?, used()? - before))
}
