//! Picking cards, for a cost or as something resolves.

use crate::engine::{Arg, Engine, Flow, Policy, Purpose};
use crate::model::{ObjectId, SeatId, Target, Zone};
use crate::protocol::{Answer, Asked};

/// How many cards are wanted, and what for.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pick {
    pub purpose: Purpose,
    pub least: usize,
    pub most: usize,
    /// A person has nothing else that would do, even if the rest of their board is not known.
    pub is_complete: bool,
}

impl Pick {
    pub fn exactly(count: usize, purpose: Purpose) -> Self {
        Self { purpose, least: count, most: count, is_complete: false }
    }
}

impl Engine {
    /// Has a seat pick among `options`. Those that the table named for what is resolving come first.
    pub fn pick(&mut self, seat: SeatId, pick: &Pick, options: &[ObjectId]) -> Flow<Vec<ObjectId>> {
        let mut named =
            self.resolving.as_mut().map(|item| std::mem::take(&mut item.picks)).unwrap_or_default();
        let picked = self.pick_after(&mut named, seat, pick, options);
        if let Some(item) = &mut self.resolving {
            item.picks = named;
        }
        picked
    }

    /// The same, taking what it can from the front of `named`.
    pub(super) fn pick_after(
        &mut self,
        named: &mut Vec<ObjectId>,
        seat: SeatId,
        pick: &Pick,
        options: &[ObjectId],
    ) -> Flow<Vec<ObjectId>> {
        let most = pick.most.min(options.len());
        let mut left = options.to_vec();
        let mut picked = Vec::new();
        while picked.len() < most
            && let Some(place) = named.first().and_then(|&first| self.place_of_alike(first, &left))
        {
            named.remove(0);
            picked.push(left.remove(place));
        }
        let (least, most) =
            (pick.least.min(most).saturating_sub(picked.len()), most - picked.len());
        if most > 0 {
            let pick = Pick { least, most, ..*pick };
            picked.extend(if self.state[seat].bot {
                self.bot_picks(seat, &pick, &left)?
            } else {
                self.person_picks(seat, &pick, left)?
            });
        }
        Ok(picked)
    }

    /// A linked object stands for its original, and one card of a name for another that is hidden.
    fn place_of_alike(&self, named: ObjectId, options: &[ObjectId]) -> Option<usize> {
        let state = &self.state;
        let is_namesake = |&it: &ObjectId| {
            state[it].zone == Zone::Library && state[it].printed.name == state[named].printed.name
        };
        options
            .iter()
            .position(|&it| it == state.root(named))
            .or_else(|| options.iter().position(is_namesake))
    }

    fn bot_picks(&mut self, bot: SeatId, pick: &Pick, options: &[ObjectId]) -> Flow<Vec<ObjectId>> {
        let (least, most) = (Arg::Number(pick.least as i32), Arg::Number(pick.most as i32));
        let reply = match pick.purpose {
            Purpose::Discard if pick.least == pick.most => {
                self.decide(Policy::Discard, bot, &[Arg::Seat(bot), most, Arg::Objects(options)])?
            }
            purpose => {
                let args =
                    [Arg::Seat(bot), Arg::Objects(options), Arg::Word(purpose.into()), least, most];
                self.decide_for(Policy::Pick, bot, self.source(), &args)?
            }
        };
        let wanted = reply.clone().into_targets().len().clamp(pick.least, pick.most);
        Ok(reply.ordering(options).into_iter().take(wanted).collect())
    }

    /// Whether it comes to the same, whichever `wanted` of these are taken.
    fn leaves_no_choice(&self, options: &[ObjectId], wanted: usize) -> bool {
        let look =
            |&id: &ObjectId| (self.state[id].face(), &self.state[id].now, &self.state[id].status);
        options.len() <= wanted || options.iter().all(|id| look(id) == look(&options[0]))
    }

    fn person_picks(
        &mut self,
        person: SeatId,
        pick: &Pick,
        mut options: Vec<ObjectId>,
    ) -> Flow<Vec<ObjectId>> {
        let is_complete = pick.is_complete || self.state.boards_known;
        let deed = match pick.purpose {
            Purpose::Sacrifice => "sacrifice",
            Purpose::Exile => "exile",
            Purpose::Tap => "tap",
            Purpose::Bounce => "return to hand",
            _ => "choose",
        };
        let mut picked = Vec::new();
        for place in 0..pick.most {
            let wanted = pick.most - place;
            if is_complete && pick.least == pick.most && self.leaves_no_choice(&options, wanted) {
                picked.extend(options.into_iter().take(wanted));
                break;
            }
            let another = if place > 0 { " Name another." } else { "" };
            let prompt = format!("Which does {} {deed}?{another}", self.state[person].name);
            let elsewhere = place >= pick.least || !self.state.boards_known;
            let asked = Asked::Target {
                options: options.iter().copied().map(Target::Object).collect(),
                elsewhere,
            };
            if let Answer::Target(Target::Object(id)) = self.ask(Some(person), &prompt, asked)? {
                options.retain(|&option| option != id);
                picked.push(id);
            }
        }
        Ok(picked)
    }
}
