//! The game's methods that speak to the table: reasons, instructions and questions.

use mlua::{FromLua, Lua, Value};

use super::proxies::{Game, Several, Targets};
use super::{Effort, Methods, refuse, with_engine};
use crate::engine::{Engine, Flow};
use crate::limits;
use crate::model::{Reason, SeatId, Target};
use crate::protocol::{Answer, Asked, Event};
use crate::script::fields::{Number, fail};

/// Text for the table, cut off at the limit.
struct Sentence(String);

impl FromLua for Sentence {
    fn from_lua(value: Value, _: &Lua) -> mlua::Result<Self> {
        let Value::String(text) = value else {
            return fail(format!("expected a sentence, but got {}", value.type_name()));
        };
        let mut text = text.to_string_lossy();
        text.truncate(text.floor_char_boundary(limits::SENTENCE_BYTES));
        Ok(Self(text))
    }
}

/// A sentence, or a function that writes it, which runs only if someone will read it.
#[derive(Default)]
struct Explanation(String);

impl FromLua for Explanation {
    fn from_lua(value: Value, lua: &Lua) -> mlua::Result<Self> {
        match value {
            Value::Nil => Ok(Self::default()),
            _ if !with_engine(|engine| engine.narrating)? => Ok(Self::default()),
            Value::Function(write) => Ok(Self(write.call::<Sentence>(())?.0)),
            _ => Ok(Self(Sentence::from_lua(value, lua)?.0)),
        }
    }
}

fn reason(id: Option<Sentence>, Explanation(text): Explanation) -> Reason {
    Reason { id: id.map(|id| id.0).unwrap_or_default().into(), text }
}

impl Methods<'_, Game> {
    /// Adds a decision of two arguments, which the id and the sentence of its reason follow.
    pub(super) fn reasoned<A: FromLua, B: FromLua>(
        &self,
        name: &str,
        decide: impl Fn(&mut Engine, (A, B), Reason) -> Flow + 'static,
    ) -> mlua::Result<()> {
        self.action(name, move |engine, (first, second, id, text)| {
            decide(engine, (first, second), reason(id, text))
        })
    }

    /// The same for a decision of one argument.
    pub(super) fn decided<A: FromLua>(
        &self,
        name: &str,
        decide: impl Fn(&mut Engine, A, Reason) -> Flow + 'static,
    ) -> mlua::Result<()> {
        self.action(name, move |engine, (subject, id, text)| {
            decide(engine, subject, reason(id, text))
        })
    }

    /// The same for one that changes nothing but the log.
    pub(super) fn explained<A: FromLua>(
        &self,
        name: &str,
        record: impl Fn(&mut Engine, A, Reason) + 'static,
    ) -> mlua::Result<()> {
        self.decided(name, move |engine, subject, reason| {
            record(engine, subject, reason);
            Ok(())
        })
    }
}

fn ask_target(
    engine: &mut Engine,
    (seat, prompt, Several(options), elsewhere, optional): (
        SeatId,
        Sentence,
        Targets,
        Option<bool>,
        Option<bool>,
    ),
) -> Flow<Answer> {
    let elsewhere =
        optional == Some(true) || (elsewhere == Some(true) && !engine.state.boards_known);
    if options.is_empty() {
        return Ok(Answer::Done);
    }
    engine.ask(Some(seat), &prompt.0, Asked::Target { options, elsewhere })
}

/// The table's shares must add up, which only the script knows how to tell.
fn told_share(engine: &mut Engine, (target, all): (Target, Number)) -> Flow<Option<u32>> {
    let shares = engine.dictated().map_or(&[][..], |it| &it.shares);
    let told: i64 = shares.iter().map(|&(_, share)| i64::from(share)).sum();
    if !shares.is_empty() && told != i64::from(all.0) {
        return refuse(format!("the shares add up to {told}, and there is {} to divide", all.0));
    }
    Ok(shares.iter().find(|&&(other, _)| other == target).map(|&(_, share)| share))
}

pub(super) fn bind(game: &Methods<Game>) -> mlua::Result<()> {
    game.explained("explain", |engine, seat, reason| engine.log(Event::Decided { seat, reason }))?;
    game.deed("note", |engine, Explanation(text)| {
        if !text.is_empty() {
            engine.note(text);
        }
    })?;
    game.action("instruct", |engine, text: Sentence| engine.instruct(&text.0))?;
    game.action("check_boards", |engine, ()| engine.check_boards())?;
    game.add(
        "fact",
        Effort::Glance,
        |engine, Game, (seat, key, prompt): (SeatId, Sentence, Sentence)| {
            engine.fact(seat, &key.0, &prompt.0)
        },
    )?;
    game.action("ask_yes_no", |engine, (seat, prompt): (Option<SeatId>, Sentence)| {
        engine.ask(seat, &prompt.0, Asked::YesOrNo)
    })?;
    game.action(
        "ask_number",
        |engine,
         (seat, prompt, least, most): (
            Option<SeatId>,
            Sentence,
            Option<Number>,
            Option<Number>,
        )| {
            let least = least.unwrap_or_default().0;
            let most = most.map_or(limits::NUMBER, |most| most.0).max(least);
            engine.ask(seat, &prompt.0, Asked::Number { least, most, suggested: least })
        },
    )?;
    game.action(
        "ask_word",
        |engine, (seat, prompt, options): (Option<SeatId>, Sentence, Vec<Sentence>)| {
            if options.is_empty() {
                return refuse("there must be at least one word to choose from");
            }
            engine.ask(
                seat,
                &prompt.0,
                Asked::Word { options: options.into_iter().map(|word| word.0).collect() },
            )
        },
    )?;
    game.action("ask_target", ask_target)?;
    game.action("told_name", |engine, ()| Ok(engine.dictated().and_then(|it| it.named.clone())))?;
    game.action("told_share", told_share)
}
