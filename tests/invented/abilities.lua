-- Triggers, statics, costs and the cards that have stages.

card "Dale Warden" {
  cost = "W",
  type = "Creature - Cat",
  pt = "1/1",
  rules = "Whenever another nontoken Cat you control enters, you gain 7 life.",
}

card "Dale Litter" {
  cost = "W",
  type = "Sorcery",
  rules = "Create a 1/3 white Cat creature token.",
}

card "Dale Miser" {
  cost = "B",
  type = "Enchantment",
  rules = "At the beginning of your end step, if you have 45 or more life, each opponent loses 7 life.",
}

card "Dale Banner" {
  cost = "W",
  type = "Enchantment",
  rules = "As long as you control an artifact, Elk creatures you control get +3/+1 and have reach.",
}

card "Dale Altar" {
  cost = "1",
  type = "Artifact",
  rules = "{2}, {T}, Pay 3 life, Sacrifice a creature: Target opponent loses life equal to the "
    .. "sacrificed creature's toughness.",
}

card "Dale Tale" {
  cost = "W",
  type = "Enchantment - Saga",
  rules = "I, II — You gain 7 life.\nIII — Each opponent loses 9 life.",
}

card "Dale Trade" {
  cost = "G",
  type = "Enchantment - Class",
  rules = "Creatures you control get +0/+3.\n"
    .. "{1}: Level 2\n"
    .. "When this Class becomes level 2, you gain 7 life.\n"
    .. "{2}: Level 3\n"
    .. "Creatures you control get +5/+0.",
}

card "Dale Page" {
  cost = "W",
  type = "Creature - Human",
  pt = "1/1",
  rules = "Level up {1}\nLEVEL 2-2\n2/7\nReach\nLEVEL 3+\n7/2\nMenace",
}

card "Dale Levy" {
  cost = "B",
  type = "Sorcery",
  rules = "Amass Goblins 5. Investigate twice.",
}

card "Dale Wager" {
  cost = "R",
  type = "Sorcery",
  rules = "Flip a coin. If you win the flip, you gain 7 life. If you lose the flip, you gain 7 life.",
}

card "Dale Ford" {
  type = "Land",
  rules = "This land enters tapped unless you control three or more other lands.\n"
    .. "{T}: Add {G} or {U}. This land deals 3 damage to you.",
}

card "Dale Tonic" {
  cost = "G",
  type = "Sorcery",
  rules = "You gain 13 life.",
}

card "Mere Banner" {
  cost = "0",
  type = "Enchantment",
  rules = "Elf creatures you control get +1/+0 for each artifact you control.",
}

card "Mere Tally" {
  cost = "0",
  type = "Enchantment",
  static "tally" {
    affects = { type = "creature", controller = "you" },
    toughness = plus(1, counters_on("charge", that_object)),
  },
}

card "Mere Likeness" {
  cost = "0",
  type = "Sorcery",
  effect = create(cards_in "graveyard"),
}

card "Mere Swarm" {
  cost = "0",
  type = "Sorcery",
  effect = create({ name = "Midge", type = "Creature - Insect", pt = "1/1" }, 200),
}
