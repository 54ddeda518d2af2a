//! The one way in: a command's inputs are carried out whole, or held up by a question, or refused.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::rc::Rc;

use crate::engine::{Engine, Flow, Halt, Scripts, refuse};
use crate::model::{Object, Step};
use crate::protocol::{Amount, Answered, Applied, Fault, Goal, Input, Position, Question, Stop};

/// Applies one command. On a fault the caller's position still stands.
pub(crate) fn apply(
    scripts: &Rc<dyn Scripts>,
    position: &Position,
    inputs: Vec<Input>,
) -> Result<Applied, Fault> {
    let (mut position, mut events) = (Cow::Borrowed(position), Vec::new());
    loop {
        let fault = match apply_once(scripts, &position, inputs.clone()) {
            Ok(applied) => {
                return Ok(Applied { events: [events, applied.events].concat(), ..applied });
            }
            Err(fault) => fault,
        };
        // Nobody at the table can mend what the reader made of a card, so it goes on by hand.
        let Fault::Script { message, card: Some(name) } = &fault else { return Err(fault) };
        let is_read = |it: &Object| it.face().name == *name && it.face().support.is_read();
        let has_an_author = scripts.rulebook().partly_scripted.contains(&crate::names::fold(name));
        if has_an_author || !position.state.objects.iter().any(is_read) {
            return Err(fault);
        }
        log::warn!("{message}");
        let mut engine = Engine::new(scripts, position.state.clone());
        engine.note(format!("{name} did not work as it was read, and that is undone."));
        if engine.play_by_hand(name).and_then(|()| engine.refresh()).is_err() {
            return Err(fault);
        }
        events.append(&mut engine.events);
        position.to_mut().state = engine.state;
    }
}

/// The same, but a card that fails is a fault like any other.
pub(crate) fn apply_once(
    scripts: &Rc<dyn Scripts>,
    position: &Position,
    inputs: Vec<Input>,
) -> Result<Applied, Fault> {
    let Position { state, question, waiting, under_way, answers } = position.clone();
    let mut engine = Engine::new(scripts, state);
    engine.asking.answers = answers;
    let mut run = Run { engine, question, waiting, under_way };
    for input in inputs {
        run.accept(input)?;
    }
    Ok(run.finish())
}

pub(in crate::engine) struct Run {
    engine: Engine,
    question: Option<Question>,
    waiting: VecDeque<Input>,
    under_way: bool,
}

impl Run {
    pub fn new(engine: Engine) -> Self {
        Self { engine, question: None, waiting: VecDeque::new(), under_way: false }
    }

    pub fn finish(self) -> Applied {
        let Self { engine, question, waiting, under_way } = self;
        let answers = if question.is_some() { engine.asking.answers } else { Vec::new() };
        Applied {
            position: Position { state: engine.state, question, waiting, under_way, answers },
            events: engine.events,
        }
    }

    fn accept(&mut self, input: Input) -> Result<(), Fault> {
        self.engine.check_input(&input).map_err(Fault::Refused)?;
        let mut fresh = false;
        match (input, self.question.take()) {
            (Input::Answer(answer), Some(Question { source, prompt, asked, .. })) => {
                if !asked.accepts(&answer) {
                    return Err(Fault::Refused(format!(
                        "That does not answer the question. {prompt}"
                    )));
                }
                self.engine.asking.answers.push(Answered { source, prompt, answer });
            }
            (Input::Answer(_), None) => {
                return Err(Fault::Refused("There is no open question.".into()));
            }
            (input @ Input::Play(Goal::Resolve), Some(_)) => self.waiting.push_back(input),
            (Input::Play(_) | Input::Attack { .. }, Some(question)) => {
                return Err(Fault::Refused(format!(
                    "Answer the open question first. {}",
                    question.prompt
                )));
            }
            // A correction goes ahead of what the question holds up.
            (input, _) => {
                self.engine.forget_answers_about_undone_tokens();
                self.waiting.push_front(input);
                fresh = true;
            }
        }
        self.work_off(fresh)
    }

    /// Carries out what is waiting, as far as the next question. If `fresh`, the first input has just come in.
    pub fn work_off(&mut self, fresh: bool) -> Result<(), Fault> {
        match self.carry_out_all(fresh) {
            Ok(()) => Ok(()),
            Err(Halt::Fault(fault)) => Err(*fault),
            Err(Halt::Ask(question)) => {
                self.engine.keep_named_objects();
                self.question = Some(*question);
                Ok(())
            }
        }
    }

    fn carry_out_all(&mut self, mut fresh: bool) -> Flow {
        while let Some(input) = self.waiting.front().cloned() {
            let before =
                (!fresh && !matches!(input, Input::Play(_))).then(|| self.engine.checkpoint());
            let follow_up = match (self.carry_out(input), before) {
                // A correction may have made nonsense of an input that was held up, and must still stand.
                (Err(Halt::Fault(fault)), Some(before)) if fault.is_refusal() => {
                    self.engine.roll_back(before);
                    self.engine.note(fault.to_string());
                    None
                }
                (result, _) => result?,
            };
            self.waiting.pop_front();
            follow_up.into_iter().for_each(|input| self.waiting.push_front(input));
            fresh = false;
        }
        self.engine.settle()
    }

    /// Returns an input that must follow this one.
    fn carry_out(&mut self, input: Input) -> Flow<Option<Input>> {
        let engine = &mut self.engine;
        engine.unchecked |= std::mem::replace(&mut engine.setting_scene, sets_scene(&input));
        match input {
            Input::Play(goal) => {
                engine.play(goal, &mut self.under_way)?;
                self.under_way = false;
            }
            Input::Attack { seat, defender, planeswalker, attackers } => {
                engine.check_may_declare(seat)?;
                engine.state.casting = false;
                while !(Step::BeginCombat..=Step::DeclareAttackers).contains(&engine.state.step)
                    || !engine.state.stack.is_empty()
                {
                    engine.check_may_declare(seat)?;
                    engine.attempt(Engine::advance)?;
                    engine.settle()?;
                    if engine.state.is_over() {
                        return refuse("The game ends before that attack.");
                    }
                }
                engine
                    .attempt(|engine| engine.attack_as_told(defender, planeswalker, &attackers))?;
                return Ok((engine.state[defender].bot && !engine.state[seat].bot)
                    .then_some(Input::Play(Goal::Until(Stop::Blocks))));
            }
            input => engine.attempt(|engine| engine.carry_out(input))?,
        }
        Ok(None)
    }
}

fn sets_scene(input: &Input) -> bool {
    matches!(
        input,
        Input::Begin(_)
            | Input::Round(_)
            | Input::Place { .. }
            | Input::Fill { .. }
            | Input::SetMana { .. }
            | Input::Adjust { amount: Amount::To(_), .. }
    )
}
