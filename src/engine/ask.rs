//! Questions. One with no answer yet stops the step, which runs again once it has one.

use super::{Arg, Engine, Flow, Halt, Policy, Reply};
use crate::limits;
use crate::model::{Fact, HAND_FACT, Object, ObjectId, SeatId, Step, Target, Zone, bounded};
use crate::protocol::{Answer, Answered, Asked, Question};

#[derive(Default)]
pub(super) struct Asking {
    pub answers: Vec<Answered>,
    /// The answers that this run of the step has read, so that a question asked twice is answered twice.
    pub read: Vec<usize>,
    /// The objects that the last question names, as they would look once gone.
    named: Vec<(ObjectId, Object)>,
}

impl Engine {
    /// Asks a seat, or with none the whole table. A script answers for a bot.
    pub fn ask(&mut self, seat: Option<SeatId>, prompt: &str, asked: Asked) -> Flow<Answer> {
        if let Some(bot) = seat.filter(|&seat| self.state[seat].bot) {
            return self.ask_bot(bot, &asked);
        }
        if self.is_foreseeing {
            // A bot supposes that people decline, and otherwise take the first thing on offer.
            let declines = (asked == Asked::YesOrNo).then_some(Answer::Flag(false));
            return Ok(declines.or(options(&asked).into_iter().next()).unwrap_or(Answer::Done));
        }
        let source = self.dispatch.source;
        let prompt = self.sourced(prompt);
        let Asking { answers, read, .. } = &mut self.asking;
        let known = answers.iter().enumerate().find(|(place, known)| {
            known.source == source
                && known.prompt == prompt
                && asked.accepts(&known.answer)
                && !read.contains(place)
        });
        match known {
            Some((place, known)) => {
                read.push(place);
                Ok(known.answer.clone())
            }
            None => {
                let question = Question { seat, source, prompt, asked };
                self.asking.named =
                    question.objects().map(|id| (id, trace_of(&self.state[id]))).collect();
                Err(Halt::Ask(Box::new(question)))
            }
        }
    }

    /// A question may name a token that its step made, and that went with the step. The table must
    /// still be able to read its name, so it stays in the vacant place that it will take again.
    pub(super) fn keep_named_objects(&mut self) {
        let state = &mut self.state;
        for (id, trace) in std::mem::take(&mut self.asking.named) {
            while state.object(id).is_none() {
                state.vacant.insert(0, ObjectId(state.objects.len() as u32));
                state.objects.push(trace.clone());
            }
            if state[id].zone == Zone::Gone && !state.departed.contains(&id) {
                state[id] = trace;
            }
        }
    }

    /// A correction may give such a token's place to another object, which no answer was about.
    pub(super) fn forget_answers_about_undone_tokens(&mut self) {
        let is_gone = |id: ObjectId| self.state.object(id).is_none_or(|it| it.zone == Zone::Gone);
        self.asking.answers.retain(|known| {
            let target = match known.answer {
                Answer::Target(Target::Object(id)) => Some(id),
                _ => None,
            };
            !known.source.into_iter().chain(target).any(is_gone)
        });
    }

    fn ask_bot(&mut self, bot: SeatId, asked: &Asked) -> Flow<Answer> {
        if matches!(asked, Asked::Instruction | Asked::Boards) {
            return Ok(Answer::Done);
        }
        let options = options(asked);
        let answer =
            match self.decide(Policy::Answer, bot, &[Arg::Seat(bot), Arg::Answers(&options)])? {
                Reply::Nothing | Reply::Numbers(_) | Reply::Words(_) => None,
                Reply::Flag(flag) => Some(Answer::Flag(flag)),
                Reply::Number(number) => Some(Answer::Number(number)),
                Reply::Word(word) => Some(Answer::Word(word)),
                Reply::Targets(targets) => targets.first().copied().map(Answer::Target),
            };
        Ok(answer
            .filter(|answer| asked.accepts(answer))
            .or(options.into_iter().next())
            .unwrap_or(Answer::Done))
    }

    /// Puts the name of the card at work before a sentence, which the table may see with nothing around it.
    pub fn sourced(&self, sentence: &str) -> String {
        match self.dispatch.source {
            Some(source) => format!("{}: {sentence}", self.state.label(source)),
            None => sentence.to_owned(),
        }
    }

    /// Has the table carry something out.
    pub fn instruct(&mut self, text: &str) -> Flow {
        if !self.state.boards_known {
            self.ask(None, text, Asked::Instruction)?;
        }
        self.note(self.sourced(text));
        Ok(())
    }

    /// Has the table confirm the people's creatures, at most once a turn. What it confirms in the end
    /// step before a bot's turn holds for that turn too.
    pub fn check_boards(&mut self) -> Flow {
        if !self.state.boards_known && self.state.boards_checked < self.state.turn {
            let source = self.dispatch.source.take();
            let answer = self.ask(None, "Are these everyone's creatures?", Asked::Boards);
            self.dispatch.source = source;
            answer?;
            let state = &mut self.state;
            let is_before_a_bot =
                state.step == Step::End && state.next_active().is_some_and(|it| state[it].bot);
            state.boards_checked = state.turn + u32::from(is_before_a_bot);
        }
        Ok(())
    }

    /// A number about a seat that the game cannot see. A person is asked unless they said since their last turn began.
    pub fn fact(&mut self, seat: SeatId, key: &str, prompt: &str) -> Flow<i32> {
        let player = &self.state[seat];
        let known = player.facts.get(key).copied();
        let suggested = known.map_or(0, |fact| fact.value);
        if player.bot && key == HAND_FACT {
            return Ok(bounded(player.hand.len() as i64));
        }
        if player.bot
            || self.state.boards_known
            || known.is_some_and(|fact| fact.turn >= player.last_turn)
        {
            return Ok(suggested);
        }
        let asked = Asked::Number { least: 0, most: limits::NUMBER, suggested };
        let value = match self.ask(Some(seat), prompt, asked)? {
            Answer::Number(value) => value,
            _ => suggested,
        };
        self.set_fact(seat, key, value);
        Ok(value)
    }

    pub(super) fn set_fact(&mut self, seat: SeatId, key: &str, value: i32) {
        let turn = self.state.turn;
        self.state[seat].facts.insert(key.into(), Fact { value, turn });
        self.touch();
    }
}

fn options(asked: &Asked) -> Vec<Answer> {
    match asked {
        Asked::Instruction | Asked::Boards => vec![Answer::Done],
        Asked::YesOrNo => vec![Answer::Flag(true), Answer::Flag(false)],
        Asked::Number { least, most, suggested } => {
            [*suggested, *least, *most].map(Answer::Number).into()
        }
        Asked::Target { options, .. } => options.iter().copied().map(Answer::Target).collect(),
        Asked::Word { options } => options.iter().cloned().map(Answer::Word).collect(),
    }
}

fn trace_of(object: &Object) -> Object {
    let plain = Object::new(object.face().clone(), object.controller());
    Object { token: object.token, facing: object.facing, ..plain }
}
