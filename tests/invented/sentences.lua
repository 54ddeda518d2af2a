-- How clauses join, and what "it" and "that player" point back to.

card "Tarn Verdict" {
  cost = "W",
  type = "Sorcery",
  rules = "Destroy target nonblack creature with power 3 or less. Its controller gains 7 life.",
}

card "Tarn Bargain" {
  cost = "B",
  type = "Sorcery",
  rules = "Sacrifice an Ox. If you do, you gain 8 life. If you don't, you lose 3 life.",
}

card "Tarn Spark" {
  cost = "R",
  type = "Instant",
  rules = "Tarn Spark deals 1 damage to target player. If you control two or more Elves, Tarn Spark "
    .. "deals 7 damage instead.",
}

card "Tarn Census" {
  cost = "B",
  type = "Sorcery",
  rules = "Each opponent loses X life, where X is twice the number of creatures you control. You "
    .. "gain life equal to the life lost this way.",
}

card "Tarn Muster" {
  cost = "R",
  type = "Sorcery",
  rules = "Create three 4/1 red Salamander creature tokens. They gain menace until end of turn. "
    .. "Exile them at the beginning of the next end step.",
}

card "Tarn Fork" {
  cost = "G",
  type = "Sorcery",
  rules = "Choose one —\n• You gain 7 life.\n• Put three +1/+1 counters on target creature you control.",
}

card "Tarn Brawl" {
  cost = "G",
  type = "Sorcery",
  rules = "Tap up to three target creatures. Each of those creatures deals damage equal to its power "
    .. "to you.",
}

card "Tarn Newt" {
  cost = "B",
  type = "Creature - Salamander",
  pt = "1/1",
  rules = "When this creature dies, return it to its owner's hand at the beginning of the next end step.",
}

card "Tarn Silt" {
  cost = "B",
  type = "Instant",
  rules = "Exile target creature card from your graveyard. You gain 7 life.",
}

card "Tarn Scribe" {
  cost = "U",
  type = "Creature - Wizard",
  pt = "1/1",
  rules = "Whenever you cast a sorcery spell, you gain life equal to that spell's mana value.",
}

card "Tarn Flare" {
  cost = "XR",
  type = "Sorcery",
  rules = "Target opponent loses X life.",
}

card "Tarn Herd" {
  cost = "G",
  type = "Creature - Elk",
  pt = "*/*",
  rules = "Tarn Herd's power and toughness are each equal to the number of cards in your graveyard.",
}

card "Tarn Drover" {
  cost = "G",
  type = "Creature - Elf",
  pt = "1/1",
  rules = "Whenever you cast a creature spell with power 2 or greater, you gain 7 life.",
}

card "Tarn Vine" {
  cost = "G",
  type = "Enchantment - Aura",
  rules = "Enchant creature\nEnchanted creature gets +5/+3.",
}

card "Tarn Moss" {
  cost = "G",
  type = "Enchantment - Aura",
  rules = "Enchant land\nAt the beginning of your upkeep, you gain 7 life.",
}

card "Tarn Dredging" {
  cost = "W",
  type = "Sorcery",
  rules = "Return target Aura card from your graveyard to the battlefield.",
}

card "Tarn Grafting" {
  cost = "W",
  type = "Sorcery",
  rules = "Untap target creature. Return all Aura cards from your graveyard to the battlefield "
    .. "attached to that creature.",
}

card "Weir Tide" {
  cost = "0",
  type = "Creature - Octopus",
  pt = "1/1",
  rules = "At the beginning of your upkeep, you may pay {9}. If you do, tap target creature. That creature gets -1/-1 until end of turn.",
}

card "Weir Rally" {
  cost = "0",
  type = "Sorcery",
  rules = "Target creature gets +1/+1 until end of turn. If you control an artifact, it gains trample until end of turn. Untap it.",
}

card "Weir Squire" {
  cost = "0",
  type = "Sorcery",
  rules = "Create a 1/1 white Soldier creature token. If you control an artifact, it gains haste until end of turn. Put a +1/+1 counter on it.",
}

card "Tarn Wager" {
  cost = "0",
  type = "Sorcery",
  rules = "Roll a d6 and add the number of creatures you control.\n1—2 | You lose 9 life.\n3+ | You gain 2 life.",
}
