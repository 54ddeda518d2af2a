//! A person's card gives a bot a choice, or tells it to do something.

use std::sync::Arc;

use crate::engine::{Arg, Engine, Flow, Policy, refuse};
use crate::limits;
use crate::model::{Face, Object, SeatId, Support, Types, Work, Zone, bounded};
use crate::prose::{capitalised, excerpt};
use crate::protocol::{Answer, Matter};

/// What the log calls the source of an offer or an order.
const SOURCE: &str = "The table's card";

impl Engine {
    pub(super) fn consult(&mut self, bot: SeatId, matter: Matter) -> Flow {
        self.check_is_bot(bot, true)?;
        let seat = Arg::Seat(bot);
        match matter {
            Matter::Vote(options) if !limits::VOTE_OPTIONS.contains(&options.len()) => {
                let (least, most) = limits::VOTE_OPTIONS.into_inner();
                refuse(format!("A vote has {least} to {most} options."))
            }
            Matter::Vote(options) => {
                let options: Vec<_> = options.into_iter().map(Answer::Word).collect();
                self.decide(Policy::Vote, bot, &[seat, Arg::Answers(&options)]).map(drop)
            }
            Matter::Color => self.decide(Policy::Name, bot, &[seat, Arg::Word("color")]).map(drop),
            Matter::CreatureType => {
                self.decide(Policy::Name, bot, &[seat, Arg::Word("type")]).map(drop)
            }
            Matter::Payment(mana) => {
                self.decide(Policy::Toll, bot, &[seat, Arg::Number(bounded(mana))]).map(drop)
            }
            Matter::Offer(deed) => self.do_as_worded(bot, &deed, &[format!("You may {deed}")]),
            Matter::Order(deed) => {
                self.do_as_worded(bot, &deed, &[capitalised(&deed), format!("You {deed}")])
            }
        }
    }

    /// Carries out the first of the wordings that is read, as a spell of the bot's that nobody cast.
    fn do_as_worded(&mut self, bot: SeatId, deed: &str, wordings: &[String]) -> Flow {
        let as_a_card = |wording: &String| Face {
            name: SOURCE.into(),
            types: Types::SORCERY,
            text: format!("{}.", wording.trim_end_matches('.')),
            support: Support::Read,
            ..Face::default()
        };
        let is_read = |face: &Face| self.scripts.read(face).unread.is_empty();
        let Some(face) = wordings.iter().map(as_a_card).find(is_read) else {
            let deed = excerpt(deed);
            return refuse(format!(
                "The game cannot read \"{deed}\". Word it as a card would, as in \"draw two cards\"."
            ));
        };
        let card = self.add_object(Object::new(Arc::new(face), bot))?;
        self.state.relocate(card, Zone::Stack);
        let item = self.stack_item(card, bot, Work::Spell);
        self.carry_out_uncast(item)?;
        self.state.relocate(card, Zone::Gone);
        Ok(())
    }
}
