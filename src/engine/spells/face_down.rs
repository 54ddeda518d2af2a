//! Paying to turn a face-down permanent face up (CR 702.37e and 701.40b).

use std::rc::Rc;

use super::costs::Total;
use super::pay::Means;
use crate::engine::{Engine, Flow, Way, is_allowed};
use crate::model::{ObjectId, Side, StackItem, Work, Zone};

fn total(way: &Way) -> Total<'_> {
    Total { mana: way.cost.unwrap_or_default(), parts: &way.costs, means: Means::default() }
}

impl Engine {
    /// The first way to turn it up that its controller can pay for.
    pub fn way_to_turn_up(&mut self, id: ObjectId) -> Flow<Option<Rc<Way>>> {
        let id = self.state.root(id);
        let object = &self.state[id];
        let Side::Down { manifested, .. } = object.status.side else { return Ok(None) };
        if !object.on_battlefield() {
            return Ok(None);
        }
        let (card, item) = (&object.printed, StackItem::new(id, object.controller(), Work::Spell));
        let script = self.script_of(card).filter(|_| !object.now.silenced);
        let own =
            script.iter().flat_map(|it| &it.ways).filter(|it| it.from == Some(Zone::Battlefield));
        let mut ways: Vec<_> = own.cloned().collect();
        if manifested && card.is_creature() && !card.costless {
            ways.push(Rc::new(Way {
                name: "manifest".into(),
                cost: Some(card.cost),
                ..Way::default()
            }));
        }
        for way in ways {
            if is_allowed(self.check_total(&item, &total(&way)))? {
                return Ok(Some(way));
            }
        }
        Ok(None)
    }

    pub fn pay_to_turn_up(&mut self, id: ObjectId, picks: Vec<ObjectId>) -> Flow {
        let Some(way) = self.way_to_turn_up(id)? else {
            return self.refuse_for(id, "can't be turned face up now");
        };
        let id = self.state.root(id);
        let mut item =
            StackItem { picks, ..StackItem::new(id, self.state[id].controller(), Work::Spell) };
        let bill = self.begin_paying(&mut item, &total(&way))?;
        self.pay_bill(&item, &way.costs, &bill)?;
        self.turn_face_up(id, Some(&way.name))
    }
}
