card "Hail of Pins" { cost = "R", type = "Sorcery", rules = "Each opponent loses 1 life.\nStorm" }
card "Twin Snare" { cost = "B", type = "Sorcery", rules = "Replicate {2}\nDestroy target creature." }
card "Echo Scribe" {
  cost = "2U",
  type = "Creature - Wizard",
  pt = "1/1",
  rules = "Whenever you cast or copy an instant or sorcery spell, you gain 6 life.",
}
card "Second Breath" {
  cost = "U",
  type = "Instant",
  rules = "When you next cast a sorcery spell this turn, copy it. You may choose new targets for the copy.",
}
card "Small Mercy" { cost = "W", type = "Sorcery", rules = "You gain 7 life." }
card "Pike Line" { cost = "W", type = "Creature - Soldier", pt = "1/1", rules = "Squad {1}{W}" }
card "Brim Cup" {
  cost = "0",
  type = "Artifact",
  rules = "Multikicker {3}\nThis artifact enters with a charge counter on it for each time it was kicked.\n{T}: Add {C} for each charge counter on this artifact.",
}
card "Prism Sip" {
  cost = "2W",
  type = "Sorcery",
  rules = "You gain X life, where X is the number of colors of mana spent to cast this spell.",
}
card "Long Errand" {
  cost = "W",
  type = "Sorcery",
  rules = "Spree\n+ {1} — You gain 7 life.\n+ {4} — Each opponent loses 9 life.",
}
card "Rising Din" {
  cost = "R",
  type = "Sorcery",
  rules = "Escalate {3}\nChoose one or both —\n• You gain 7 life.\n• Each opponent loses 6 life.",
}
card "Braided Oath" {
  cost = "W",
  type = "Sorcery",
  rules = "Choose one —\n• You gain 7 life.\n• Each opponent loses 6 life.\nEntwine {4}",
}
card "Three Winds" {
  cost = "B",
  type = "Sorcery",
  rules = "Choose three. You may choose the same mode more than once.\n• Destroy target creature.\n• You gain 7 life.",
}
card "Wide Scythe" {
  cost = "B",
  type = "Sorcery",
  rules = "This spell costs {3} more to cast for each target beyond the first.\nDestroy any number of target creatures.",
}
card "Grim Toll" {
  cost = "B",
  type = "Sorcery",
  rules = "As an additional cost to cast this spell, sacrifice an artifact or pay {4}.\nYou gain 9 life.",
}
card "Copy Press" {
  cost = "2",
  type = "Artifact",
  rules = "When this artifact enters, exile target sorcery card from your graveyard.\n{T}: Copy the exiled card. You may cast the copy without paying its mana cost.",
}
card "Cheap Bellows" {
  cost = "1",
  type = "Artifact",
  rules = "{4}, {T}: You gain 7 life. This ability costs {1} less to activate for each creature you control.",
}
card "Kind Bargain" {
  cost = "W",
  type = "Sorcery",
  rules = "Gift a tapped Fish\nYou gain 2 life. If the gift was promised, you gain 30 life.",
}
card "Stir the Hill" { cost = "W", type = "Sorcery", rules = "You gain 7 life.\nAwaken 3—{1}{W}" }
card "Early Bird" {
  cost = "3",
  type = "Artifact",
  rules = "The first creature spell you cast each turn costs {2} less to cast.\nAt the beginning of your end step, if you've cast a noncreature spell this turn, you gain 8 life.",
}

card "Dust Scribe" { cost = "3", type = "Creature - Cat", pt = "1/4", rules = "Embalm {1}" }

card "Small Sweep" { cost = "0", type = "Sorcery", rules = "Destroy each creature with mana value 1 or less." }
