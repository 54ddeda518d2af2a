//! What scripts can read of a player.

use std::collections::BTreeMap;

use super::remembered::{Name, Query, Rules};
use super::{Effort, Methods};
use crate::engine::may_block;
use crate::mana::Kind;
use crate::model::{Keyword, ObjectId, SeatId, State, ThisTurn, Zone};
use crate::script::fields::Word;

fn by_kind(amount: impl Fn(Kind) -> u32) -> BTreeMap<String, u32> {
    Kind::ALL.into_iter().map(|kind| (kind.to_string(), amount(kind))).collect()
}

fn pips(state: &State, seat: SeatId, kind: Kind) -> u32 {
    let cards = state
        .objects
        .iter()
        .filter(|card| card.owner == seat && !card.token && card.zone != Zone::Gone);
    cards.fold(0, |pips, card| pips.saturating_add(card.printed.cost.pips(kind)))
}

fn so_far(turn: ThisTurn) -> BTreeMap<&'static str, u32> {
    BTreeMap::from([
        ("lands_played", turn.lands_played),
        ("spells_cast", turn.spells_cast),
        ("cards_drawn", turn.cards_drawn),
        ("life_gained", turn.life_gained),
        ("life_lost", turn.life_lost),
        ("creatures_died", turn.creatures_died),
        ("attackers", turn.attackers),
        ("tokens_created", turn.tokens_created),
        ("creatures_entered", turn.creatures_entered),
        ("artifacts_entered", turn.artifacts_entered),
        ("lands_entered", turn.lands_entered),
        ("permanents_left", turn.permanents_left),
        ("permanents_sacrificed", turn.permanents_sacrificed),
        ("cards_discarded", turn.cards_discarded),
        ("damage_taken", turn.damage_taken),
        ("combat_damage_taken", turn.combat_damage_taken),
        ("combats", turn.combats),
    ])
}

fn bind_fields(fields: &Methods<SeatId>) -> mlua::Result<()> {
    use Effort::{Glance, Search};
    fields.of_seat("name", |seat| Name(seat.name.clone()))?;
    fields.of_seat("bot", |seat| seat.bot)?;
    fields.of_seat("out", |seat| !seat.is_in())?;
    fields.field("rules", |state, id| Rules(id, state[id].rules.clone()))?;
    fields.of_seat("life", |seat| seat.life)?;
    fields.of_seat("poison", |seat| seat.poison)?;
    fields.of_seat("counter_kinds", |seat| {
        seat.counters.keys().cloned().map(Name).collect::<Vec<_>>()
    })?;
    fields.of_seat("mana", |seat| seat.mana.total())?;
    fields.of_seat("pool", |seat| by_kind(|kind| seat.mana.get(kind)))?;
    fields.field("pips", |state, id| by_kind(|kind| pips(state, id, kind)))?;
    fields.of_seat("attack_tax", |seat| seat.tax())?;
    fields.list("opponents", Glance, |state, id| state.opponents(id).collect())?;
    fields.list("creatures", Search, |state, id| state.creatures(id).collect())?;
    fields.list("permanents", Search, |state, id| state.permanents(id).collect())?;
    fields.list("treasures", Search, |state, id| state.treasures(id).collect())?;
    for zone in [Zone::Hand, Zone::Graveyard, Zone::Exile, Zone::Command] {
        fields.list(zone.into(), Search, move |state, id| state[id].cards(zone).to_vec())?;
    }
    fields
        .list("library", Search, |state, id| state[id].library.iter().rev().copied().collect())?;
    fields.of_seat("library_size", |seat| seat.library.len())?;
    fields.of_seat("top_card", |seat| seat.library.last().copied())?;
    fields.of_seat("waits", |seat| seat.waits)?;
    fields.of_seat("this_turn", |seat| so_far(seat.this_turn))?;
    fields.of_seat("last_turn", |seat| seat.last_turn)?;
    fields.of_seat("damaged_this_turn", |seat| seat.damaged_this_turn)
}

pub(super) fn bind(methods: &Methods<SeatId>) -> mlua::Result<()> {
    use Effort::Glance;
    bind_fields(methods)?;
    methods.search("blockers_for", |engine, seat, attacker: ObjectId| {
        let state = &engine.state;
        let mut able: Vec<_> =
            state.creatures(seat).filter(|&id| may_block(state, id, attacker).is_ok()).collect();
        if able.len() == 1 && state[attacker].has(Keyword::Menace) {
            able.clear();
        }
        able
    })?;
    methods.search(
        "cards",
        |engine,
         seat,
         (Word(zone), Query(filter), source): (Word<Zone>, Query, Option<ObjectId>)| {
            let fits =
                |&id: &ObjectId| filter.matches(&engine.state, id, source.or(engine.source()));
            let mut cards: Vec<_> =
                engine.state[seat].cards(zone).iter().copied().filter(fits).collect();
            // A search must not give the library's order away.
            if zone == Zone::Library {
                cards.sort_by_key(|&id| &engine.state[id].printed.name);
            }
            cards
        },
    )?;
    methods.add("counters", Glance, |engine, seat, kind: String| {
        Ok(engine.state[seat].counters(&kind))
    })?;
    methods.add("has", Glance, |engine, seat, word| {
        Ok(engine.state[seat].has(super::object::keyword(&word)?))
    })?;
    methods.add(
        "count_cast",
        Effort::Search,
        |engine, seat, (Query(filter), source): (Query, Option<ObjectId>)| {
            Ok(engine.count_cast(seat, &filter, source.or(engine.source())))
        },
    )?;
    methods.add("attacked", Glance, |engine, seat, other| {
        Ok(engine.state[seat].attacked.contains(other))
    })?;
    methods.add("commander_damage", Glance, |engine, seat, id: ObjectId| {
        Ok(engine.state.damage_from(seat, engine.state.root(id)))
    })
}
