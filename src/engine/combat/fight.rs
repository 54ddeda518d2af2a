//! The arithmetic of a fight: how an attacker divides its damage, and who would die.
//!
//! Real combat and the bot's foresight share it, so the two cannot disagree.

use crate::engine::combat::legality::{is_harmless, is_immune};
use crate::engine::permanents::counters::SHIELD_COUNTER;
use crate::engine::{Engine, Flow};
use crate::model::{Keyword, Keywords, Object, ObjectId, SeatId, Traits, sum};

/// What might yet be done to a creature before it fights.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Boost {
    pub power: i32,
    pub toughness: i32,
    pub gain: Keywords,
    pub lose: Keywords,
}

impl Boost {
    fn shrink(amount: i32) -> Self {
        Self { power: -amount, toughness: -amount, ..Self::default() }
    }
}

#[derive(Clone)]
pub(in crate::engine) struct Fighter {
    now: Traits,
    stamp: u32,
    damage: i32,
    shield: i32,
    has_shield_counter: bool,
    deathtouched: bool,
    /// It already blocks, so any flanking has had its effect.
    engaged: bool,
    /// The life that its lifelink has gained.
    gained: i32,
    /// It has died or regenerated.
    out: bool,
    dead: bool,
    /// The attacker's damage that is assigned to it in this step.
    pub assigned: i32,
}

impl Fighter {
    pub fn new(object: &Object) -> Self {
        let (damage, shield) = (object.status.damage, object.status.shield);
        Self {
            now: object.now.clone(),
            stamp: object.stamp,
            damage,
            shield,
            has_shield_counter: object.counters(SHIELD_COUNTER) > 0,
            deathtouched: false,
            engaged: object.status.blocking.is_some(),
            gained: 0,
            out: false,
            dead: false,
            assigned: 0,
        }
    }

    fn boost(&mut self, boost: Boost) {
        self.now.power = sum(self.now.power, boost.power);
        self.now.toughness = sum(self.now.toughness, boost.toughness);
        self.now.keywords.remove(boost.lose);
        self.now.keywords.add(boost.gain);
    }

    /// It may not live to fight, as when it is shrunk to nothing.
    fn suppose(&mut self, boost: Boost) {
        self.boost(boost);
        self.check_state();
    }

    fn note_dealt(&mut self, amount: i32) {
        if self.now.has(Keyword::Lifelink) {
            self.gained = sum(self.gained, amount);
        }
    }

    fn multiplier(&self) -> i32 {
        1 + i32::from(self.now.has(Keyword::DoubleDamage))
    }

    fn withers(&self) -> bool {
        self.now.has(Keyword::Wither) || self.now.has(Keyword::Infect)
    }

    fn is_immune_to(&self, source: &Self) -> bool {
        self.has_shield_counter
            || self.now.restraints.shuns(source.stamp)
            || is_immune(&self.now, Some(&source.now), true)
    }

    /// What must be assigned to it before any tramples over (CR 702.19b).
    fn lethal_from(&self, source: &Self) -> i32 {
        let left = (self.now.toughness - self.damage).max(0);
        if source.now.has(Keyword::Deathtouch) { left.min(1) } else { left }
    }

    /// What must be assigned to it for it to die, if anything would do.
    fn fatal_from(&self, source: &Self) -> Option<i32> {
        let sturdy = self.now.has(Keyword::Indestructible) || self.now.regenerates();
        if self.is_immune_to(source) || (sturdy && !source.withers()) {
            return None;
        }
        let needed =
            sum(if sturdy { self.now.toughness } else { self.lethal_from(source) }, self.shield);
        Some((needed + source.multiplier() - 1) / source.multiplier())
    }

    /// Returns the damage that was dealt.
    fn take(&mut self, source: &Self, assigned: i32) -> i32 {
        if self.is_immune_to(source) {
            return 0;
        }
        let dealt = assigned * source.multiplier();
        let prevented = dealt.min(self.shield);
        self.shield -= prevented;
        let amount = dealt - prevented;
        self.deathtouched |= amount > 0 && source.now.has(Keyword::Deathtouch);
        if source.withers() {
            self.boost(Boost::shrink(amount));
        } else {
            self.damage = sum(self.damage, amount);
        }
        amount
    }

    fn check_state(&mut self) {
        let destroyed = (self.deathtouched || self.damage >= self.now.toughness)
            && !self.now.has(Keyword::Indestructible);
        self.dead |= self.now.toughness <= 0 || (destroyed && !self.now.regenerates());
        self.out |= self.dead || destroyed;
    }
}

/// Divides an attacker's damage among its blockers, which are in the order that it prefers to kill
/// them. It kills what it can. Returns what goes to the player.
pub(in crate::engine) fn divide(attacker: &Fighter, blockers: &mut [Fighter]) -> i32 {
    let mut left = attacker.now.strength();
    for blocker in blockers.iter_mut() {
        let fatal = blocker.fatal_from(attacker).filter(|&fatal| !blocker.out && fatal <= left);
        blocker.assigned = fatal.unwrap_or(0);
        left -= blocker.assigned;
    }
    if attacker.now.has(Keyword::Unstoppable) && left == attacker.now.strength() {
        return left;
    }
    let mut fighting = blockers.iter_mut().filter(|blocker| !blocker.out);
    if attacker.now.has(Keyword::Trample) {
        for blocker in fighting {
            let more = (blocker.lethal_from(attacker) - blocker.assigned).clamp(0, left);
            blocker.assigned += more;
            left -= more;
        }
        return left;
    }
    if let Some(first) = fighting.next() {
        fighting
            .find(|blocker| blocker.assigned == 0)
            .filter(|_| first.assigned > 0)
            .unwrap_or(first)
            .assigned += left;
    }
    0
}

/// Plays out both damage steps. Returns the damage to the defending player.
fn play_out(attacker: &mut Fighter, blockers: &mut [Fighter]) -> i32 {
    for blocker in blockers.iter_mut() {
        if !blocker.engaged && is_flanked(&blocker.now, &attacker.now) {
            blocker.suppose(Boost::shrink(1));
        }
    }
    let mut through = 0;
    for first_strike in [true, false] {
        let strikes = |fighter: &Fighter| !fighter.out && fighter.now.strikes_in(first_strike);
        if !strikes(attacker) && !blockers.iter().any(strikes) {
            continue;
        }
        let before = attacker.clone();
        if strikes(&before) {
            let unblocked =
                if blockers.is_empty() { before.now.strength() } else { divide(&before, blockers) };
            let unblocked = if is_harmless(&before.now, true) { 0 } else { unblocked };
            through = sum(through, unblocked * before.multiplier());
            attacker.note_dealt(unblocked * before.multiplier());
        }
        for blocker in blockers.iter_mut() {
            if strikes(blocker) && !before.out {
                let dealt = attacker.take(blocker, blocker.now.strength());
                blocker.note_dealt(dealt);
            }
            if strikes(&before) {
                attacker.note_dealt(blocker.take(&before, blocker.assigned));
            }
            blocker.check_state();
        }
        attacker.check_state();
    }
    through
}

/// CR 702.25a.
pub(in crate::engine) fn is_flanked(blocker: &Traits, attacker: &Traits) -> bool {
    attacker.has(Keyword::Flanking) && !blocker.has(Keyword::Flanking)
}

/// How a fight would end.
pub(crate) struct Outcome {
    pub attacker_dies: bool,
    pub dead_blockers: Vec<ObjectId>,
    /// The damage to the defending player.
    pub through: i32,
    /// The life that lifelink gains each side.
    pub attacker_gains: i32,
    pub defender_gains: i32,
}

impl Engine {
    fn attacker(&mut self, id: ObjectId, defender: SeatId) -> Flow<Fighter> {
        let now = self.traits_attacking(id, defender)?;
        Ok(Fighter { now, ..Fighter::new(&self.state[id]) })
    }

    /// Whether `foe` dies when the two fight alone. The one whose turn it is attacks.
    pub fn defeats(&mut self, id: ObjectId, foe: ObjectId, boost: Boost) -> Flow<bool> {
        let defends = self.state[foe].controller() == self.state.active;
        let (attacker, blocker) = if defends { (foe, id) } else { (id, foe) };
        let mut attacker = self.attacker(attacker, self.state[blocker].controller())?;
        let mut blocker = Fighter::new(&self.state[blocker]);
        if defends { &mut blocker } else { &mut attacker }.boost(boost);
        play_out(&mut attacker, std::slice::from_mut(&mut blocker));
        Ok(if defends { attacker.dead } else { blocker.dead })
    }

    /// How it would end if a creature attacked `defender` and met these blockers, after any boosts.
    pub fn foresee(
        &mut self,
        id: ObjectId,
        defender: SeatId,
        blockers: &[ObjectId],
        boosts: &[(ObjectId, Boost)],
    ) -> Flow<Outcome> {
        let mut attacker = self.attacker(id, defender)?;
        let mut fighters: Vec<_> =
            blockers.iter().map(|&blocker| Fighter::new(&self.state[blocker])).collect();
        for &(boosted, boost) in boosts {
            match blockers.iter().position(|&blocker| blocker == boosted) {
                Some(place) => fighters[place].suppose(boost),
                None if boosted == id => attacker.suppose(boost),
                None => {}
            }
        }
        let through = play_out(&mut attacker, &mut fighters);
        let dead_blockers = blockers
            .iter()
            .zip(&fighters)
            .filter(|(_, fighter)| fighter.dead)
            .map(|(&id, _)| id)
            .collect();
        Ok(Outcome {
            attacker_dies: attacker.dead,
            dead_blockers,
            through,
            attacker_gains: attacker.gained,
            defender_gains: fighters.iter().map(|fighter| fighter.gained).fold(0, sum),
        })
    }
}
