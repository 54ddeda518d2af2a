//! Who may attack, block and target. Each refusal ends a sentence that begins with the creature's name.

use crate::model::{Colors, Keyword, ObjectId, SeatId, State, Step, Target, Traits, Types};

type Legal = Result<(), &'static str>;

fn require(holds: bool, otherwise: &'static str) -> Legal {
    if holds { Ok(()) } else { Err(otherwise) }
}

/// What every attacker and blocker needs, against `foe`.
fn may_fight(state: &State, id: ObjectId, foe: SeatId) -> Legal {
    let object = &state[id];
    require(
        object.on_battlefield() && object.now.is_creature(),
        "is not a creature on the battlefield",
    )?;
    require(!object.status.inert, "does not fight")?;
    require(object.rival.is_none_or(|rival| rival == foe), "fights only its rival")
}

fn may_attack_ungoaded(state: &State, id: ObjectId, defender: SeatId) -> Legal {
    let object = &state[id];
    may_fight(state, id, defender)?;
    require(
        defender != object.controller() && state[defender].is_in(),
        "can attack only an opponent",
    )?;
    require(!object.status.tapped, "is tapped")?;
    require(!state.is_summoning_sick(id), "is summoning sick")?;
    require(
        !object.has(Keyword::Defender) || object.has(Keyword::IgnoresDefender),
        "has defender",
    )?;
    require(!object.now.restraints.spares.contains(defender), "can't attack that player")?;
    require(!object.has(Keyword::CantAttack), "can't attack")?;
    require(
        !object.has(Keyword::CantAttackOwner) || defender != state[state.root(id)].owner,
        "can't attack its owner",
    )
}

/// Whether a creature could be declared as attacking `defender`, whatever the step.
pub(crate) fn may_attack(state: &State, id: ObjectId, defender: SeatId) -> Legal {
    may_attack_ungoaded(state, id, defender)?;
    let hunts = state[id].now.restraints.hunts;
    if hunts.contains(defender) {
        return Ok(());
    }
    let has_prey = !hunts.is_empty() && free_defenders(state, id).any(|it| hunts.contains(it));
    require(!has_prey, "must attack another player")?;
    let goaded_by = state[id].now.goaded_by;
    let has_another = || free_defenders(state, id).any(|other| !goaded_by.contains(other));
    require(
        !goaded_by.contains(defender) || !has_another(),
        "is goaded, and must attack someone else",
    )
}

/// A requirement never makes a player pay to attack (CR 508.1d).
pub(in crate::engine) fn free_defenders(
    state: &State,
    id: ObjectId,
) -> impl Iterator<Item = SeatId> {
    let free = move |&seat: &SeatId| {
        state[seat].tax() == 0 && may_attack_ungoaded(state, id, seat).is_ok()
    };
    state.opponents(state[id].controller()).filter(free)
}

pub(crate) fn must_attack(state: &State, id: ObjectId) -> bool {
    let now = &state[id].now;
    let hunts = now.restraints.hunts;
    now.has(Keyword::MustAttack)
        || !now.goaded_by.is_empty()
        || (!hunts.is_empty() && free_defenders(state, id).any(|it| hunts.contains(it)))
}

/// Whether one creature could block another that attacked its controller. Menace is the caller's to count.
pub(crate) fn may_block(state: &State, blocker: ObjectId, attacker: ObjectId) -> Legal {
    let (object, foe) = (&state[blocker], &state[attacker]);
    may_fight(state, blocker, foe.controller())?;
    // One that was tapped after it blocked may still be given another attacker by the table.
    require(!object.status.tapped || object.status.blocking.is_some(), "is tapped")?;
    require(!object.has(Keyword::CantBlock), "can't block")?;
    require(!foe.now.restraints.eludes.contains(object.controller()), "can't block that one")?;
    require(foe.now.restraints.evades.binary_search(&blocker).is_err(), "can't block that one")?;
    require(
        !(foe.has(Keyword::Menace) && foe.has(Keyword::OneBlocker)),
        "can't block a creature that neither one nor several may block",
    )?;
    require(
        !foe.now.restraints.shuns(object.stamp),
        "can't block a creature with protection from it",
    )?;
    gets_in_the_way(&object.now, &foe.now)
}

/// Whether the table may now say what blocks the creatures that attack `defender`. A bot blocks a
/// person's attack at once, so the other people who are attacked may still block after it.
pub(crate) fn blocks_are_open(state: &State, defender: SeatId) -> bool {
    match state.step {
        Step::DeclareAttackers => !state[defender].bot,
        Step::DeclareBlockers => state[defender].bot || !state[state.active].bot,
        _ => false,
    }
}

/// Evasion (CR 509.1b).
fn gets_in_the_way(blocker: &Traits, attacker: &Traits) -> Legal {
    let unless = |evasion, answered, why| require(!attacker.has(evasion) || answered, why);
    let reaches = blocker.has(Keyword::Flying) || blocker.has(Keyword::Reach);
    let is_artifact_or =
        |colors| blocker.types.contains(Types::ARTIFACT) || blocker.colors.intersects(colors);
    unless(Keyword::Unblockable, false, "can't block a creature that is unblockable")?;
    unless(Keyword::Flying, reaches, "has neither flying nor reach")?;
    unless(Keyword::Fear, is_artifact_or(Colors::BLACK), "is neither black nor an artifact")?;
    unless(
        Keyword::Intimidate,
        is_artifact_or(attacker.colors),
        "is no artifact, and shares no colour with it",
    )?;
    unless(Keyword::Horsemanship, blocker.has(Keyword::Horsemanship), "has no horsemanship")?;
    unless(
        Keyword::Skulk,
        blocker.power <= attacker.power,
        "is too big to block a creature with skulk",
    )?;
    require(
        attacker.has(Keyword::Shadow) == blocker.has(Keyword::Shadow),
        "can block only if both have shadow, or neither",
    )?;
    require(
        !is_protected(attacker, Some(blocker)),
        "can't block a creature with protection from it",
    )
}

/// Whether `seat` may aim a spell or ability at `target`. With no source, its colours and types are unknown.
pub(crate) fn may_target(
    state: &State,
    seat: Option<SeatId>,
    source: Option<ObjectId>,
    target: Target,
) -> Legal {
    let object = match target {
        Target::Seat(player) => return may_target_player(state, seat, player),
        Target::Object(id) => &state[id],
    };
    if !object.on_battlefield() {
        return Ok(());
    }
    let own = seat == Some(object.controller());
    require(!object.status.inert || (own && source.is_some()), "only stands for its copies")?;
    require(!object.has(Keyword::Shroud), "has shroud")?;
    require(own || !object.has(Keyword::Hexproof), "has hexproof")?;
    require(
        !is_protected(&object.now, source.map(|source| &state[source].now))
            && !source.is_some_and(|it| object.now.restraints.shuns(state[it].stamp)),
        "has protection from it",
    )
}

fn may_target_player(state: &State, by: Option<SeatId>, seat: SeatId) -> Legal {
    let player = &state[seat];
    require(player.is_in(), "has left the game")?;
    require(!player.has(Keyword::Shroud), "has shroud")?;
    require(by == Some(seat) || !player.has(Keyword::Hexproof), "has hexproof")?;
    require(!player.has(Keyword::ProtectionFromEverything), "has protection from everything")
}

/// Whether all the damage that one would deal to the other is prevented.
pub(in crate::engine) fn is_immune(victim: &Traits, source: Option<&Traits>, combat: bool) -> bool {
    victim.has(Keyword::PreventsDamage)
        || (combat && victim.has(Keyword::PreventsCombatDamage))
        || source.is_some_and(|it| is_harmless(it, combat))
        || is_protected(victim, source)
}

/// Whether all the damage that it would deal is prevented.
pub(in crate::engine) fn is_harmless(source: &Traits, combat: bool) -> bool {
    source.has(Keyword::DealsNoDamage) || (combat && source.has(Keyword::DealsNoCombatDamage))
}

/// CR 702.16.
pub(in crate::engine) fn is_protected(object: &Traits, from: Option<&Traits>) -> bool {
    if !object.keywords.has_protection() {
        return false;
    }
    let (colors, types) =
        from.map_or((Colors::empty(), Types::empty()), |from| (from.colors, from.types));
    [
        (Keyword::ProtectionFromEverything, true),
        (Keyword::ProtectionFromWhite, colors.contains(Colors::WHITE)),
        (Keyword::ProtectionFromBlue, colors.contains(Colors::BLUE)),
        (Keyword::ProtectionFromBlack, colors.contains(Colors::BLACK)),
        (Keyword::ProtectionFromRed, colors.contains(Colors::RED)),
        (Keyword::ProtectionFromGreen, colors.contains(Colors::GREEN)),
        (Keyword::ProtectionFromMulticolored, colors.bits().count_ones() > 1),
        (Keyword::ProtectionFromArtifacts, types.contains(Types::ARTIFACT)),
        (Keyword::ProtectionFromCreatures, types.contains(Types::CREATURE)),
    ]
    .into_iter()
    .any(|(protection, applies)| applies && object.has(protection))
}
