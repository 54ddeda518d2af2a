//! What a pack of many cards, one file each, adds to the binary's start-up.

#[expect(dead_code, reason = "it measures no memory")]
mod support;

use std::fs;
use std::path::Path;
use std::time::Duration;

use self::support::{Outcome, fourthseat, median, time};

const RUNS: usize = 11;

fn main() -> Outcome {
    let home = tempfile::tempdir()?;
    let bare = start_up(home.path(), 0)?;
    println!("with an empty pack: {bare:.1?}");
    for cards in [1_000, 10_000] {
        println!("{cards} cards add {:.1?}", start_up(home.path(), cards)?.saturating_sub(bare));
    }
    Ok(())
}

/// The median time of `pack list`, which loads every script, with a pack of this many cards.
fn start_up(home: &Path, cards: usize) -> Outcome<Duration> {
    let pack = home.join(cards.to_string());
    fs::create_dir(&pack)?;
    fs::write(pack.join("pack.toml"), "name = 'many'\nversion = '1.0.0'\napi = 1")?;
    for (number, model) in models()?.iter().cycle().take(cards).enumerate() {
        fs::write(pack.join(format!("card-{number}.lua")), renamed(model, number))?;
    }
    let run = |_| time(fourthseat(home).args(["pack", "list", "--pack"]).arg(&pack));
    Ok(median((0..RUNS).map(run).collect::<Outcome<_>>()?))
}

/// Real cards: those of the example pack.
fn models() -> Outcome<Vec<String>> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/packs/staples/cards");
    let scripts = fs::read_dir(folder)?.map(|entry| fs::read_to_string(entry?.path()));
    let mut models = scripts.collect::<Result<Vec<_>, _>>()?;
    models.sort();
    Ok(models)
}

fn renamed(script: &str, number: usize) -> String {
    script
        .replace("card \"", &format!("card \"{number} "))
        .replace("token \"", &format!("token \"{number} "))
}
