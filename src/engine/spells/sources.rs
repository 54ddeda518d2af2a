//! What a bot can make mana with: lands, mana abilities, Treasures, and what helps to cast a spell.

use std::rc::Rc;

use super::pay::Means;
use crate::engine::{
    Activated, Activator, Arg, CostPart, Engine, Flow, Funds, Move, Purpose, Quantity, Reply,
    Timing, Yields,
};
use crate::limits;
use crate::mana::{Kind, Mana, Output, Purse, Source, Tapping, Toll};
use crate::model::{
    BASIC_LAND_TYPES, Keyword, Keywords, ObjectId, SeatId, Types, Work, Zone, bounded, sum,
};

/// A card, and each way in which it can make mana now.
#[derive(Clone, Debug)]
pub(crate) struct ManaSource {
    pub object: ObjectId,
    pub ways: Vec<ManaWay>,
    is_creature: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct ManaWay {
    pub output: Output,
    by: Method,
}

#[derive(Clone, Debug)]
enum Method {
    Tapping,
    /// It is tapped in place of paying mana.
    Helping,
    Sacrifice,
    Exile,
    Ability(Rc<Activated>),
}

impl ManaWay {
    fn plain(kind: Kind, by: Method, toll: Toll) -> Self {
        Self { output: Output { mana: Mana::of(kind, 1), toll, ..Output::default() }, by }
    }

    pub fn is_restricted(&self) -> bool {
        matches!(&self.by, Method::Ability(it) if it.adds.as_ref().is_some_and(|it| it.only_for.is_some()))
    }

    fn taps(&self) -> bool {
        match &self.by {
            Method::Ability(ability) => ability.taps,
            method => matches!(method, Method::Tapping),
        }
    }

    fn sacrifices(&self) -> bool {
        self.output.toll.creatures + self.output.toll.permanents > 0
    }
}

/// Sources, with those that are alike together, oldest first.
#[derive(Default)]
pub(super) struct Sources(Vec<(Source, Vec<ManaSource>)>);

impl Sources {
    pub fn of(all: Vec<ManaSource>) -> Self {
        let mut groups = Self::default();
        for one in all.into_iter().filter(|one| !one.ways.is_empty()) {
            let outputs = one.ways.iter().map(|way| way.output).collect();
            let source = Source { outputs, is_creature: one.is_creature };
            match groups.0.iter_mut().find(|(alike, _)| *alike == source) {
                Some((_, members)) => members.push(one),
                None => groups.0.push((source, vec![one])),
            }
        }
        groups
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn purse(&self, pool: Mana) -> Purse {
        Purse::new(
            pool,
            self.0.iter().map(|(source, members)| (source.clone(), members.len() as u32)),
        )
    }

    /// The cards that a payment from [`Self::purse`] uses, each with the place of its way.
    pub fn used_by(&self, tapping: &Tapping) -> Vec<(&ManaSource, usize)> {
        let mut members: Vec<_> = self.0.iter().map(|(_, members)| members.iter()).collect();
        tapping
            .uses
            .iter()
            .filter_map(|&(group, way)| Some((members[group].next()?, way)))
            .collect()
    }
}

impl Engine {
    /// The life that a bot may pay.
    pub(in crate::engine) fn life_to_spend(&self, seat: SeatId) -> i32 {
        let player = &self.state[seat];
        player.life - if self.under_orders { 0 } else { player.paying.least_life }
    }

    /// Mana as it comes from one of a seat's sources.
    pub(super) fn as_made_by(&self, seat: SeatId, mana: Mana) -> Mana {
        if self.state[seat].paying.wild { Mana::of(Kind::Wild, mana.total()) } else { mana }
    }

    /// A seat's permanents that can make mana now, whatever it is for.
    pub(super) fn own_sources(&mut self, seat: SeatId) -> Flow<Rc<[ManaSource]>> {
        self.refresh()?;
        if let Some((_, known)) = self.board.sources.as_ref().filter(|(whose, _)| *whose == seat) {
            return Ok(known.clone());
        }
        let mut sources = Vec::new();
        for place in 0..self.state.battlefield.len() {
            let id = self.state.battlefield[place];
            if self.state[id].controller() == seat && self.state[id].original.is_none() {
                let Some(source) = self.mana_source(seat, id)? else { continue };
                let further = self.further_uses(&source);
                sources.push(source);
                sources.extend(further);
            }
        }
        spare_life(&mut sources, self.life_to_spend(seat));
        let sources: Rc<[_]> = sources.into();
        self.board.sources = Some((seat, sources.clone()));
        Ok(sources)
    }

    /// An ability that costs only counters is one more source for each further time that they pay.
    fn further_uses(&self, source: &ManaSource) -> Vec<ManaSource> {
        let is_counters = |part: &CostPart| matches!(part, CostPart::Counters { .. });
        let repeats = |way: &&ManaWay| {
            matches!(&way.by, Method::Ability(it)
                if !it.taps && it.once.is_none() && it.costs.iter().all(is_counters))
        };
        let ways: Vec<_> = source.ways.iter().filter(repeats).cloned().collect();
        if ways.is_empty() || source.ways.iter().any(ManaWay::sacrifices) {
            return Vec::new();
        }
        let costs = source.ways.iter().flat_map(|way| match &way.by {
            Method::Ability(ability) => &ability.costs[..],
            _ => &[],
        });
        let times = costs.filter_map(|part| match part {
            CostPart::Counters { kind, count: Quantity::Fixed(count), .. } => {
                self.state[source.object].counters(kind).checked_div(*count)
            }
            _ => None,
        });
        let times = times.min().unwrap_or(0).clamp(1, bounded(limits::REPEATS));
        vec![ManaSource { ways, ..*source }; times as usize - 1]
    }

    pub(super) fn sources_for(&mut self, seat: SeatId, means: &Means) -> Flow<Sources> {
        let mut sources = self.own_sources(seat)?.to_vec();
        if means.funds == Funds::Treasures {
            sources.retain(|source| self.state[source.object].has(Keyword::Spendable));
        } else if let [spell] = means.spells[..] {
            let keywords = self.helping_keywords(spell)?;
            self.add_helpers(seat, spell, keywords, &mut sources);
        }
        sources.retain(|source| !means.busy.contains(&source.object));
        for source in &mut sources {
            for way in std::mem::take(&mut source.ways) {
                let is_taken = way.sacrifices() && means.doomed.contains(&source.object);
                if !is_taken && self.pays_for(source.object, &way, means)? {
                    source.ways.push(way);
                }
            }
        }
        if means.life > 0 {
            spare_life(&mut sources, self.life_to_spend(seat) - means.life);
        }
        Ok(Sources::of(sources))
    }

    fn pays_for(&mut self, source: ObjectId, way: &ManaWay, means: &Means) -> Flow<bool> {
        let Method::Ability(ability) = &way.by else { return Ok(true) };
        let Some(test) = ability.adds.as_ref().and_then(|adds| adds.only_for) else {
            return Ok(true);
        };
        let takes_abilities = ability.adds.as_ref().is_some_and(|adds| adds.or_abilities);
        let bearer = means.ability_of.filter(|_| takes_abilities);
        let spells = if bearer.is_some() { bearer.as_slice() } else { &means.spells };
        for &spell in spells {
            if !self.call(test, Some(source), &[Arg::Object(source), Arg::Object(spell)])?.is_true()
            {
                return Ok(false);
            }
        }
        Ok(!spells.is_empty())
    }

    /// Convoke, improvise and delve (CR 702.51, 702.126 and 702.66).
    fn add_helpers(
        &self,
        seat: SeatId,
        spell: ObjectId,
        keywords: Keywords,
        sources: &mut Vec<ManaSource>,
    ) {
        let (state, has) = (&self.state, |keyword| keywords.has(keyword));
        let mut add = |object: ObjectId, kind, by, toll| {
            let way = ManaWay::plain(kind, by, toll);
            match sources.iter_mut().find(|source| source.object == object) {
                Some(source) => source.ways.push(way),
                None => sources.push(ManaSource {
                    object,
                    ways: vec![way],
                    is_creature: state[object].is_creature_in_play(),
                }),
            }
        };
        if has(Keyword::Convoke) || has(Keyword::Improvise) {
            let own =
                state.battlefield.iter().copied().filter(|&id| state[id].controller() == seat);
            for id in own.filter(|&id| state[id].original.is_none() && self.is_untapped(id)) {
                let convokes = has(Keyword::Convoke) && state[id].now.is_creature();
                if convokes
                    || (has(Keyword::Improvise) && state[id].now.types.contains(Types::ARTIFACT))
                {
                    let mut kinds: Vec<_> =
                        state[id].now.colors.kinds().filter(|_| convokes).collect();
                    kinds.extend(kinds.is_empty().then_some(Kind::Colorless));
                    kinds
                        .into_iter()
                        .for_each(|kind| add(id, kind, Method::Helping, Toll::default()));
                }
            }
        }
        if has(Keyword::Delve) {
            for &card in state[seat].graveyard.iter().filter(|&&card| card != spell) {
                add(card, Kind::Colorless, Method::Exile, Toll { stores: 1, ..Toll::default() });
            }
        }
    }

    /// An original is untapped only if all that stand for it are.
    pub(super) fn is_untapped(&self, id: ObjectId) -> bool {
        let status = &self.state[id].status;
        let has_tapped_copy = || self.state.linked(id).any(|copy| self.state[copy].status.tapped);
        !(status.tapped || status.inert && has_tapped_copy())
    }

    /// The ways in which a card makes mana. One that is not on the battlefield is taken to be there.
    pub(super) fn mana_source(&mut self, seat: SeatId, id: ObjectId) -> Flow<Option<ManaSource>> {
        let object = &self.state[id];
        if object.has(Keyword::CantActivate) {
            return Ok(None);
        }
        let is_creature = object.now.is_creature();
        let is_sick =
            if object.on_battlefield() { self.state.is_summoning_sick(id) } else { is_creature };
        let can_tap = !is_sick && self.is_untapped(id);
        let sacrifice = Toll {
            creatures: is_creature.into(),
            permanents: (!is_creature).into(),
            ..Toll::default()
        };
        let mut ways = Vec::new();
        if object.is_land() && can_tap && !object.now.silenced {
            let kinds = BASIC_LAND_TYPES.iter().filter(|(name, _)| object.has_subtype(name));
            ways.extend(
                kinds.map(|&(_, kind)| ManaWay::plain(kind, Method::Tapping, Toll::default())),
            );
        }
        let mut abilities = Vec::new();
        self.each_script(id, |script, _| {
            abilities.extend(script.activated.iter().filter(|it| it.adds.is_some()).cloned())
        });
        if object.has(Keyword::Spendable) && abilities.is_empty() && (is_creature || can_tap) {
            ways.push(ManaWay::plain(Kind::Wild, Method::Sacrifice, sacrifice));
        }
        for ability in abilities.into_iter().filter(|ability| can_tap || !ability.taps) {
            let Some(toll) = self.toll_of(seat, id, &ability, sacrifice)? else { continue };
            for mana in self.yields(id, &ability)? {
                let output = Output { input: ability.cost, mana, toll };
                ways.push(ManaWay { output, by: Method::Ability(ability.clone()) });
            }
        }
        let bonus = self.state[id].now.mana_bonus;
        for way in ways.iter_mut().filter(|way| way.taps()) {
            way.output.mana = bonus.added_to(way.output.mana);
        }
        ways.iter_mut().for_each(|way| way.output.mana = self.as_made_by(seat, way.output.mana));
        ways.dedup_by(|a, b| a.output == b.output && a.is_restricted() == b.is_restricted());
        Ok((!ways.is_empty()).then_some(ManaSource { object: id, ways, is_creature }))
    }

    /// Whether a seat has the counters for this source, and for the older ones that take them too.
    fn may_spend(&self, seat: SeatId, id: ObjectId, kind: &str, count: i32) -> bool {
        let older = self.state.permanents(seat).take_while(|&it| it != id);
        let abilities =
            older.filter(|&it| self.is_untapped(it)).flat_map(|it| self.activated_abilities(it));
        let taken = |ability: &Activated| {
            ability.costs.iter().find_map(|part| match part {
                CostPart::Spend(other, Quantity::Fixed(count))
                    if **other == *kind && ability.adds.is_some() =>
                {
                    Some(*count)
                }
                _ => None,
            })
        };
        let spoken_for = abilities.filter_map(|(ability, _)| taken(&ability)).fold(count, sum);
        spoken_for <= self.state[seat].counters(kind)
    }

    /// What a mana ability costs, if it can be used now and takes nothing but its own card and life.
    fn toll_of(
        &mut self,
        seat: SeatId,
        id: ObjectId,
        ability: &Activated,
        sacrifice: Toll,
    ) -> Flow<Option<Toll>> {
        let mut toll =
            Toll { life: ability.adds.as_ref().map_or(0, |it| it.pain), ..Toll::default() };
        let mut is_used_up = ability.taps || ability.once.is_some();
        for part in &ability.costs {
            match *part {
                CostPart::Life(Quantity::Fixed(life)) => toll.life += life.unsigned_abs(),
                CostPart::Counters { ref kind, count: Quantity::Fixed(count), removed: true }
                    if self.state[id].counters(kind) >= count =>
                {
                    toll.stores += count.unsigned_abs();
                    is_used_up = true;
                }
                CostPart::Cards(ref cards)
                    if cards.filter.this && cards.purpose == Purpose::Sacrifice =>
                {
                    (toll.creatures, toll.permanents) = (sacrifice.creatures, sacrifice.permanents);
                    is_used_up = true;
                }
                CostPart::Spend(ref kind, Quantity::Fixed(count))
                    if self.may_spend(seat, id, kind, count) =>
                {
                    toll.stores += count.unsigned_abs();
                }
                _ => return Ok(None),
            }
        }
        let is_plain = ability.zone == Zone::Battlefield
            && ability.timing == Timing::Instant
            && ability.cost.x_count() == 0;
        let is_open = matches!(ability.by, Activator::Controller | Activator::Anyone);
        let usable = is_used_up
            && is_plain
            && is_open
            && crate::engine::is_allowed(self.check_conditions(seat, id, ability))?;
        Ok(usable.then_some(toll))
    }

    /// The mana that an ability may add, of which it adds one.
    pub fn yields(&mut self, id: ObjectId, ability: &Activated) -> Flow<Vec<Mana>> {
        let mut choices = match ability.adds.as_ref().map(|adds| &adds.choices) {
            None => Vec::new(),
            Some(Yields::Fixed(choices)) => choices.clone(),
            Some(&Yields::Computed(handler)) => {
                match self.call(handler, Some(id), &[Arg::Object(id)])? {
                    Reply::Words(words) => {
                        words.iter().filter_map(|word| word.parse().ok()).collect()
                    }
                    _ => Vec::new(),
                }
            }
        };
        choices.retain(|mana: &Mana| !mana.is_empty());
        Ok(choices)
    }

    /// The kinds of mana that a card could make, whatever that costs (CR 106.7).
    pub fn kinds_made_by(&mut self, id: ObjectId) -> Flow<Vec<Kind>> {
        let object = &self.state[id];
        let basic = BASIC_LAND_TYPES
            .iter()
            .filter(|(name, _)| object.is_land() && object.has_subtype(name));
        let mut made: Mana = basic.map(|&(_, kind)| (kind, 1)).collect();
        for (ability, _) in self.activated_abilities(id) {
            made = self.yields(id, &ability)?.into_iter().fold(made, Mana::plus);
        }
        Ok(made.amounts().map(|(kind, _)| kind).collect())
    }

    /// Taps, sacrifices and so on what has made mana, and does the rest of each ability.
    pub(super) fn use_sources(
        &mut self,
        seat: SeatId,
        used: &[(&ManaSource, usize)],
        spell: Option<ObjectId>,
    ) -> Flow {
        let those = |is_meant: fn(&Method) -> bool| -> Vec<_> {
            let those = used.iter().filter(|(source, way)| is_meant(&source.ways[*way].by));
            those.map(|(source, _)| source.object).collect()
        };
        self.turn_sideways(&those(|by| matches!(by, Method::Tapping | Method::Helping)), true)?;
        for &(ManaSource { object, ways, .. }, way) in used {
            if let Method::Ability(ability) = &ways[way].by {
                let work = Work::Activation {
                    card: self.state[*object].face().clone(),
                    ability: ability.id.clone(),
                };
                let mut item = self.stack_item(*object, seat, work);
                item.paid.extend(spell);
                self.tap_and_mark(*object, ability, ability.taps)?;
                let bill = self.bill(&item, &ability.costs)?;
                self.pay_bill(&item, &ability.costs, &bill)?;
                self.run(&mut item, &ability.resolution, None)?;
            }
        }
        self.sacrifice(&those(|by| matches!(by, Method::Sacrifice)))?;
        self.move_all(&those(|by| matches!(by, Method::Exile)), &Move::to(Zone::Exile))
    }
}

/// The mana that went into a cost. What fed a source is taken from the kinds that there was most of.
pub(super) fn mana_spent(pool: Mana, used: &[(&ManaSource, usize)], floating: Mana) -> Mana {
    let ways = used.iter().map(|(source, way)| &source.ways[*way]);
    let ways = ways.filter(|way| !matches!(way.by, Method::Helping | Method::Exile));
    let mut spent = ways.clone().fold(pool, |all, way| all.plus(way.output.mana)).without(floating);
    for _ in ways.flat_map(|way| 0..way.output.input.mana_value()) {
        let spare = spent.amounts().max_by_key(|&(kind, amount)| (kind == Kind::Colorless, amount));
        spent = spare.map_or(spent, |(kind, _)| spent.without(Mana::of(kind, 1)));
    }
    spent
}

/// Leaves ways that cost life on only so many sources that all of them together could be borne.
fn spare_life(sources: &mut [ManaSource], mut life: i32) {
    for source in sources {
        source.ways.retain(|way| {
            way.output.toll.life == 0 || i64::from(way.output.toll.life) <= life.into()
        });
        life -= source.ways.iter().map(|way| way.output.toll.life).max().unwrap_or(0).cast_signed();
    }
}
