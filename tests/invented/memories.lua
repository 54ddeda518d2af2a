-- What a card can know of how it was cast, of what it bore, and of why something happened.

card "Echo Wand" {
  cost = "1",
  type = "Artifact",
  triggered "imprint" { on = "enters", effect = may(exile(some(1, cards_in("hand", { type = "creature" })))) },
  activated "echo" { tap = true, effect = create(exiled_cards) },
}

card "Echo Flask" {
  cost = "1",
  type = "Artifact",
  triggered "imprint" { on = "enters", effect = may(set_aside(some(1, cards_in "hand"))) },
  activated "echo" { tap = true, effect = gain_life(mana_value_of(exiled_cards)) },
}

card "Hollow Flask" {
  cost = "1",
  type = "Artifact",
  triggered "waste" { on = "enters", effect = may(exile(some(1, cards_in "hand"))) },
}

card "Skim the Top" {
  cost = "1",
  type = "Sorcery",
  effect = { move_own({ count = 3, from = "library", to = "exile" }, you), gain_life(number_of(those)) },
}

card "Pluck from the Grip" {
  cost = "1",
  type = "Sorcery",
  effect = move_own({ count = 1, from = "hand", to = "graveyard", dearest = true }, target "opponent"),
}
card "Empty Pockets" { cost = "1", type = "Sorcery", effect = discard_hand(target "opponent") }
card "Fumble About" { cost = "1", type = "Sorcery", effect = discard_at_random(1, target "opponent") }
card "Let Slip" { cost = "1", type = "Sorcery", rules = "Target player discards a card." }

card "Scrap Picker" {
  cost = "1",
  type = "Enchantment",
  rules = "Whenever an opponent discards a card, you gain 1 life.",
}

card "Spiteful Wisp" {
  cost = "9",
  type = "Creature - Spirit",
  pt = "1/1",
  triggered "spite" {
    on = "moves",
    when = event_has("cause", "discard"),
    effect = lose_life(4, controller_of(the_other)),
  },
}

card "Twice Over" { cost = "1", type = "Sorcery", effect = double_counters(target "player") }
card "Shed It All" { cost = "1", type = "Sorcery", effect = clear_counters(you) }

card "Barrow Knight" {
  cost = "1",
  type = "Creature - Knight",
  pt = "1/1",
  costs = { { exile = { type = "creature" }, from = "graveyard" } },
  triggered "heir" { on = "upkeep", effect = gain_life(power_of(paid_to_cast)) },
}

card "Stolen Hour" { cost = "1", type = "Sorcery", rules = "Take an extra turn after this one." }

card "Hour Warden" {
  cost = "1",
  type = "Enchantment",
  triggered "toll" {
    on = "upkeep",
    when = function(game)
      return game.is_extra_turn
    end,
    effect = gain_life(5),
  },
}

card "Secret Door" {
  cost = "1",
  type = "Sorcery",
  effect = change(
    { unblockable_by = target("opponent", { nth = 2 }) },
    target({ type = "creature" }, { nth = 1 })
  ),
}

card "Kindly Likeness" {
  cost = "1",
  type = "Sorcery",
  effect = create(target { type = "creature" }, 1, you, {
    except = { subtypes = "Illusion", rules = "When this creature enters, you gain 3 life." },
  }),
}

card "Second Likeness" { cost = "1", type = "Sorcery", effect = create(each { subtype = "Illusion" }) }

card "Sudden Sentry" {
  cost = "1",
  type = "Enchantment",
  triggered "guard" {
    on = "declare blockers",
    player = "opponent",
    effect = for_each(
      each { attacking = true },
      create({ name = "Sentry", type = "Creature - Wall", pt = "0/9" }, 1, you, { blocking = current })
    ),
  },
}

card "Late Recruit" {
  cost = "1",
  type = "Creature - Soldier",
  pt = "3/3",
  keywords = { "defender" },
  triggered "follow" {
    on = "attacks",
    subject = { controller = "you" },
    effect = join_attack(itself, that_player),
  },
}

card "Ribbon" { cost = "1", type = "Enchantment - Aura", rules = "Enchant creature" }

card "Keepsake Box" {
  cost = "1",
  type = "Artifact",
  triggered "keep" {
    on = "dies",
    subject = { type = "creature" },
    effect = bounce(attached_to(that_object, { subtype = "Aura" })),
  },
}

card "Fair Offer" {
  cost = "1",
  type = "Sorcery",
  effect = for_each(
    target "opponent",
    may(lose_life(2, current), gain_life(7), current, "Does $1 bleed for it?")
  ),
}

card "Parting Guest" {
  cost = "1",
  type = "Creature - Spirit",
  pt = "1/1",
  triggered "promise" {
    on = "cast",
    effect = change({ rules = "When this creature dies, you gain 6 life." }, itself, "forever"),
  },
}

card "One More Bow" {
  cost = "1",
  type = "Instant",
  rules = [[Until end of turn, target creature gains "When this creature dies, return it to the battlefield, then create a Wicked Role token attached to it."]],
}

card "Spark Jar" {
  cost = "1",
  type = "Artifact",
  enters_with_counters("charge", 3),
  activated "mana" { costs = { { remove = "charge" } }, adds = "C" },
}

card "Passing Likeness" {
  cost = "1",
  type = "Sorcery",
  rules = [[Create a token that's a copy of target creature, except it has "When this token dies, you gain 2 life."]],
}

card "Last Favor" {
  cost = "1",
  type = "Instant",
  rules = [[Until end of turn, target creature gains "When this creature dies, put a +1/+1 counter on up to one target creature."]],
}
