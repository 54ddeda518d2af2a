//! Mana pools.

use crate::engine::{Engine, Flow};
use crate::mana::{Kind, Mana};
use crate::model::{Happening, Moment, SeatId, bounded};
use crate::protocol::Event;

impl Engine {
    pub fn add_mana(&mut self, seat: SeatId, mana: Mana) -> Flow {
        let mut happening = Happening::to_player(Moment::GainsMana, seat, bounded(mana.total()));
        happening.cause = (mana.get(Kind::Wild) < mana.total()).then(|| "colored".into());
        if mana.is_empty() || !self.state[seat].is_in() || self.replaced(&mut happening)? {
            return Ok(());
        }
        let now = self.state[seat].mana.plus(mana);
        self.state[seat].mana = now;
        self.touch();
        self.log(Event::Mana { seat, change: bounded(mana.total()), now });
        self.announce(&happening)
    }

    /// Corrects a pool. Coloured mana is gained as any is, so that the rules on colour apply to it.
    pub(in crate::engine) fn set_mana(&mut self, seat: SeatId, mana: Mana) -> Flow {
        let wild = Mana::of(Kind::Wild, mana.get(Kind::Wild));
        self.state[seat].mana = wild;
        self.touch();
        self.add_mana(seat, mana.minus(wild).unwrap_or_default())
    }

    /// A seat loses up to `amount` unspent mana.
    pub fn lose_mana(&mut self, seat: SeatId, amount: u32) -> Flow {
        let mut happening = Happening::to_player(
            Moment::LosesMana,
            seat,
            bounded(amount.min(self.state[seat].mana.total())),
        );
        if happening.amount == 0 || self.replaced(&mut happening)? {
            return Ok(());
        }
        happening.amount = bounded(self.drain(seat, happening.amount.unsigned_abs()));
        self.log(Event::Mana { seat, change: -happening.amount, now: self.state[seat].mana });
        self.announce(&happening)
    }

    /// Takes up to `amount` mana of any kinds, and returns how much that was.
    pub(in crate::engine) fn drain(&mut self, seat: SeatId, amount: u32) -> u32 {
        let mut owed = amount;
        let keep = |(kind, held): (Kind, u32)| {
            let taken = held.min(owed);
            owed -= taken;
            (kind, held - taken)
        };
        self.state[seat].mana = self.state[seat].mana.amounts().map(keep).collect();
        self.touch();
        amount - owed
    }
}
