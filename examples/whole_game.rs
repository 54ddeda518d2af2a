//! Plays two simple people against the bot, to the end and with no text commands:
//! `cargo run --no-default-features --example whole_game`.

use fourthseat::{Error, Move, Rules, Seating, Stop, Table, View};

fn main() -> Result<(), Error> {
    let mut seating = Seating::new(["Ann", "Ben"]);
    seating.seed = 7;
    let mut table = Table::new(&Rules::built_in(), seating)?;

    loop {
        let view = table.view();
        match view.stop {
            Stop::Over | Stop::BotOut => break,
            Stop::Main => take_turn(&mut table)?,
            Stop::BotAttacks => block(&mut table)?,
            _ => {}
        }
        let Some(onward) = onward(table.view()) else { break };
        play(&mut table, onward)?;
    }
    for player in table.players() {
        println!("{}: {} life after {} rounds", player.name, player.life, table.round());
    }
    Ok(())
}

/// The usual way on, or the first answer to a question.
fn onward(view: View) -> Option<Move> {
    view.onward.or(view.moves.into_iter().next())
}

/// Attacks with all that can, and adds a creature that grows with the rounds.
fn take_turn(table: &mut Table) -> Result<(), Error> {
    let (seat, size, ready) = (table.active(), table.round() as i32, table.view().attackers);
    let keywords = vec!["vigilance".into()];
    play(table, Move::AddCreature { seat, name: "Ox".into(), pt: (size, size), keywords })?;
    let Some(&defender) = ready.values().flatten().next() else { return Ok(()) };
    play(table, Move::Attack { defender, attackers: ready.into_keys().collect() })
}

/// Blocks each attacker that it can, with as few creatures as that takes.
fn block(table: &mut Table) -> Result<(), Error> {
    for attacker in table.view().blocks.into_keys() {
        // Each block leaves fewer creatures for the next, so the view is taken afresh.
        let Some(mut offer) = table.view().blocks.remove(&attacker) else { continue };
        offer.able.truncate(offer.fewest);
        if !offer.able.is_empty() {
            play(table, Move::Block { attacker, blockers: offer.able })?;
        }
    }
    Ok(())
}

fn play(table: &mut Table, made: Move) -> Result<(), Error> {
    for event in table.play(made)? {
        if let Some(sentence) = table.sentence(&event) {
            println!("{sentence}");
        }
    }
    Ok(())
}
