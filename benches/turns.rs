//! How long a bot's turn takes with real decks, `play = best` and `tactics = sharp`.
//!
//! It needs the card database, and `DECKS`, a folder of decklists. Four bots play one game with
//! each list. A turn is timed with its sentences and its entry in the history.

use std::error::Error;
use std::path::Path;
use std::time::{Duration, Instant};
use std::{env, fs};

use fourthseat::{Rules, Seating, Table};

const LAST_ROUND: u32 = 30;

fn main() -> Result<(), Box<dyn Error>> {
    let Some(folder) = env::var_os("DECKS") else {
        println!("set DECKS to a folder of decklists to measure turns");
        return Ok(());
    };
    let mut turns = Vec::new();
    for file in fs::read_dir(folder)? {
        turns.extend(turns_of_a_game(&file?.path())?);
    }
    turns.sort_unstable();
    let slowest = turns.last().ok_or("the folder holds no decklist")?;
    let [median, slow] = [50, 99].map(|percent| turns[turns.len() * percent / 100]);
    println!(
        "{} turns: median {median:.1?}, 99 in 100 under {slow:.1?}, slowest {slowest:.1?}",
        turns.len()
    );
    Ok(())
}

fn turns_of_a_game(deck: &Path) -> Result<Vec<Duration>, Box<dyn Error>> {
    let mut rules = Rules::default();
    rules.set("deck", &deck.to_string_lossy()).set("mana", "lands").set("by_hand", "leave_out");
    rules.set("play", "best").set("tactics", "sharp").set("attack", "standard");
    let mut seating = Seating::new(["bot1", "bot2", "bot3", "bot4"]);
    seating.boards_known = true;
    let (mut table, mut turns) = (Table::new(&rules, seating)?, Vec::new());
    while !table.is_over() && table.round() <= LAST_ROUND {
        let start = Instant::now();
        table.run("until end")?;
        turns.push(start.elapsed());
    }
    Ok(turns)
}
