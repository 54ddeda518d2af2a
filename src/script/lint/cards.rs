//! Names of tokens and abilities that lead nowhere.

use super::Note;
use super::syntax::{literal, text};
use crate::engine::{Rulebook, Scripts};
use crate::names::did_you_mean;
use crate::script::Host;
use crate::script::source::{Outline, Token, Use};

pub(super) fn errors<'t>(host: &Host, script: &Outline<'t>) -> Vec<Note<'t>> {
    let book = &*host.rulebook();
    let globals = script.globals.iter().filter(|(_, usage)| *usage != Use::Assigned);
    let mut notes = Vec::new();
    for rest in globals.map(|(name, _)| script.at(name.offset)) {
        match text(rest, 0) {
            "create" => notes.extend(unknown_token(book, script.arguments(&rest[1..]).first())),
            "card" | "token" => notes.extend(unknown_abilities(host, script, rest)),
            _ => {}
        }
    }
    for start in 0..script.tokens.len() {
        let rest = &script.tokens[start..];
        if [0, 1, 2].map(|place| text(rest, place)) == ["game", ":", "create"] {
            notes.extend(unknown_token(book, script.arguments(&rest[3..]).get(1)));
        }
    }
    notes
}

/// `create "Fod"`.
fn unknown_token<'t>(book: &Rulebook, argument: Option<&&[Token<'t>]>) -> Option<Note<'t>> {
    let (&at, name) = (argument?.first()?, literal(argument?)?);
    let problem = match book.cards.get(name) {
        Some(script) if script.face.types.is_permanent() => return None,
        Some(_) => format!("{name} is not a permanent, so no token can be made of it."),
        None => {
            let hint = did_you_mean(name, book.cards.keys());
            format!("no token is called \"{name}\"; declare it with `token`.{hint}")
        }
    };
    Some((at, problem))
}

/// `bot_activates("mustre", "end")`, in the card that `rest` starts with.
fn unknown_abilities<'t>(host: &Host, script: &Outline<'t>, rest: &[Token<'t>]) -> Vec<Note<'t>> {
    let card = literal(&rest[1..]).and_then(|name| host.rulebook().cards.get(name).cloned());
    let card = card.map(|it| if it.face.support.is_read() { host.read(&it.face) } else { it });
    let (Some(card), Some(body)) = (card, rest.get(2..)) else { return Vec::new() };
    let ids: Vec<&str> = card.activated.iter().map(|ability| &*ability.id).collect();
    let note = |entry: &[Token<'t>]| {
        let argument = *script.arguments(&entry[1..]).first()?;
        let id = literal(argument).filter(|id| !ids.contains(id))?;
        let (name, hint) = (&card.face.name, did_you_mean(id, &ids));
        Some((argument[0], format!("{name} has no activated ability \"{id}\".{hint}")))
    };
    let entries = script.within(body).into_iter();
    entries.filter(|entry| text(entry, 0) == "bot_activates").filter_map(note).collect()
}
