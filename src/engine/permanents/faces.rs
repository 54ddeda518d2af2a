//! Turning cards over: for good on the battlefield, and elsewhere to see what another face would do.

use crate::engine::{Engine, Flow};
use crate::model::{Happening, Moment, ObjectId, Side, Zone};

impl Engine {
    /// Looks at a card that is not in play as another of its faces.
    pub(in crate::engine) fn showing<T>(
        &mut self,
        card: ObjectId,
        side: Side,
        look: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let actual = self.state[card].status.side;
        if side == actual || matches!(self.state[card].zone, Zone::Battlefield | Zone::Stack) {
            return look(self);
        }
        self.state[card].show(side);
        let seen = look(self);
        self.state[card].show(actual);
        seen
    }

    /// The same, until it is turned back or the step is over.
    pub fn suppose(&mut self, card: ObjectId, side: Side) {
        let object = &mut self.state[card];
        if side != object.status.side && !matches!(object.zone, Zone::Battlefield | Zone::Stack) {
            object.show(side);
            self.passing.push(card);
        }
    }

    /// Ends suppositions, and the copies of cards that were not cast (CR 704.5e).
    pub(in crate::engine) fn clear_passing(&mut self) {
        for card in std::mem::take(&mut self.passing) {
            let object = &mut self.state[card];
            if matches!(object.zone, Zone::Battlefield | Zone::Stack | Zone::Gone) {
                continue;
            }
            object.show(Side::Front);
            if object.token {
                self.state.relocate(card, Zone::Gone);
            }
        }
    }

    /// CR 701.27. Anything but a double-faced permanent stays as it is.
    pub fn transform(&mut self, id: ObjectId) -> Flow {
        let id = self.state.root(id);
        let object = &self.state[id];
        let other = match object.status.side {
            _ if !object.on_battlefield() || !object.printed.is_double_faced() => return Ok(()),
            Side::Down { .. } => return Ok(()),
            Side::Front => Side::BACK,
            Side::Other(_) => Side::Front,
        };
        if !other.of(&object.printed).unwrap_or(&object.printed).types.is_permanent() {
            return Ok(());
        }
        let before = self.state.label(id);
        self.turn_to(id, other)?;
        self.note(format!("{before} transforms into {}.", self.state.label(id)));
        self.announce_turning(Moment::Transforms, id, None)
    }

    /// An instant or a sorcery stays face down (CR 701.40g). `way` is what was paid for it.
    pub fn turn_face_up(&mut self, id: ObjectId, way: Option<&str>) -> Flow {
        let id = self.state.root(id);
        let object = &self.state[id];
        let is_a_permanent = object.on_battlefield() && object.printed.types.is_permanent();
        if !is_a_permanent || !object.status.side.is_down() {
            return Ok(());
        }
        self.turn_to(id, Side::Front)?;
        self.note(format!("{} is turned face up.", self.state.label(id)));
        self.announce_turning(Moment::TurnsUp, id, way)
    }

    /// The table's correction: face up if it is down, and otherwise to its other face.
    pub(in crate::engine) fn turn_over(&mut self, id: ObjectId) -> Flow {
        let root = self.state.root(id);
        let before = self.state[root].status.side;
        if before.is_down() { self.turn_face_up(id, None) } else { self.transform(id) }?;
        if self.state[root].status.side == before {
            return self.refuse_for(id, "has no other face to turn up");
        }
        Ok(())
    }

    fn turn_to(&mut self, id: ObjectId, side: Side) -> Flow {
        self.state[id].status.side = side;
        self.invalidate();
        self.refresh()
    }

    fn announce_turning(&mut self, moment: Moment, id: ObjectId, cause: Option<&str>) -> Flow {
        let (player, cause) = (Some(self.state[id].controller()), cause.map(Into::into));
        self.announce(&Happening { player, cause, ..Happening::to_object(moment, id) })
    }
}
