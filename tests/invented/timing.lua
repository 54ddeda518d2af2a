card "Weir Panic" {
  cost = "0",
  type = "Sorcery",
  rules = "Creatures can't block this turn.",
}

card "Weir Recruit" {
  cost = "0",
  type = "Creature - Soldier",
  pt = "2/2",
  rules = "This creature has indestructible as long as it entered this turn.",
}

card "Weir Muster" {
  cost = "0",
  type = "Sorcery",
  rules = "Create a 1/1 white Soldier creature token.\nPut a +1/+1 counter on each creature that entered this turn.",
}

card "Weir Martyr" {
  cost = "0",
  type = "Creature - Beast",
  pt = "1/9",
  rules = "Whenever this creature is dealt damage, you gain 5 life.",
}

card "Weir Mimic" {
  cost = "0",
  type = "Creature - Beast",
  pt = "3/3",
  rules = "Whenever this creature attacks, untap another target creature you control. It becomes a copy of this creature until end of turn. It gains flying until end of turn.",
}

card "Weir Crown" {
  cost = "0",
  type = "Enchantment - Aura",
  rules = "Enchant creature\nSacrifice this Aura: Enchanted creature and other creatures that share a creature type with it get +2/+2 until end of turn.",
}

card "Weir Meter" {
  cost = "0",
  type = "Artifact",
  rules = "At the beginning of your upkeep, remove a charge counter from this artifact. If you do, you gain 5 life.",
}

card "Weir Ghost" {
  cost = "0",
  type = "Creature - Spirit",
  pt = "1/1",
  rules = "{0}: Return this creature to its owner's hand.",
}

card "Weir Phoenix" {
  cost = "0",
  type = "Creature - Bird",
  pt = "1/1",
  rules = "Undying\nWhen this creature dies, return it to its owner's hand.",
}

card "Weir Grub" {
  cost = "0",
  type = "Creature - Insect",
  pt = "1/1",
  rules = "{0}: Return this card from your graveyard to your hand.",
}

card "Weir Blaze" {
  cost = "0",
  type = "Sorcery",
  rules = "Exile the top card of your library. You may play it this turn.\nAdd two mana of any one color.",
}

card "Weir Hoarder" {
  cost = "0",
  type = "Creature - Beast",
  pt = "0/1",
  rules = "Whenever you discard a card, you gain 2 life.",
}

card "Weir Gate" {
  cost = "0",
  type = "Artifact",
  rules = "Artifacts enter tapped.",
}

card "Weir Hydra" {
  cost = "X",
  type = "Creature - Hydra",
  pt = "1/1",
  rules = "{X}: You gain X life.",
}

card "Weir Crawler" {
  cost = "0",
  type = "Creature - Zombie",
  pt = "1/1",
  rules = "Unearth {0}\nThis creature gets +2/+2 as long as it has a counter on it.",
}

card "Weir Rider" {
  cost = "0",
  type = "Creature - Devil",
  pt = "0/1",
  rules = "Whenever this creature attacks, it deals 3 damage to the player or planeswalker it's attacking.",
}

card "Weir Banner" {
  cost = "0",
  type = "Artifact",
  rules = "As this artifact enters, choose a creature type.\nSacrifice this artifact: Creatures of the chosen type get +2/+2 until end of turn.",
}

card "Weir Grudge" {
  cost = "0",
  type = "Creature - Beast",
  pt = "1/1",
  rules = "As this creature enters, choose an opponent.\nWhen this creature dies, the chosen player loses 5 life.",
}

card "Weir Verdict" {
  cost = "0",
  type = "Instant",
  rules = "Destroy target creature. Its controller loses 3 life.",
}

card "Weir Thunder" {
  cost = "0",
  type = "Sorcery",
  rules = "Kicker {1}\nYou gain 2 life. If this spell was kicked, destroy target creature.",
}

card "Weir Siphon" {
  cost = "0",
  type = "Instant",
  rules = "Counter target spell. You gain life equal to its mana value.",
}

card "Weir Torch" {
  cost = "X",
  type = "Sorcery",
  rules = "Weir Torch deals X damage to any target.",
}

card "Weir Drain" {
  cost = "0",
  type = "Sorcery",
  rules = "Weir Drain deals 3 damage to target opponent. You gain life equal to the damage dealt this way.",
}

card "Weir Furnace" {
  cost = "0",
  type = "Enchantment",
  rules = "If a source would deal damage to a permanent or player, it deals double that damage to that permanent or player instead.",
}

card "Weir Wings" {
  cost = "0",
  type = "Enchantment - Aura",
  rules = "Enchant creature\nEnchanted creature is legendary and gets +1/+1.",
}

card "Weir Yeti" {
  cost = "0",
  type = "Legendary Snow Creature - Yeti",
  pt = "2/2",
  rules = "Trample",
}

card "Weir Glutton" {
  cost = "0",
  type = "Creature - Demon",
  pt = "6/6",
  rules = "At the beginning of your upkeep, exile two cards from your graveyard. If you can't, sacrifice this creature.",
}

card "Weir Loan" {
  cost = "0",
  type = "Sorcery",
  rules = "Gain control of target creature. Sacrifice it at the beginning of the next end step.",
}

card "Weir Riders" {
  cost = "0",
  type = "Creature - Elf",
  pt = "3/3",
  rules = "This creature can't be blocked except by Walls and/or creatures with flying.",
}

card "Weir Hermit" {
  cost = "0",
  type = "Creature - Beast",
  pt = "1/1",
  rules = "Ward—Discard a card.",
}

card "Weir Spark" {
  cost = "0",
  type = "Instant",
  rules = "Weir Spark deals 3 damage to target creature.",
}

card "Weir Alarm" {
  cost = "0",
  type = "Enchantment",
  rules = "Whenever a creature you control deals combat damage, you gain 1 life.",
}

card "Weir Bond" {
  cost = "0",
  type = "Enchantment",
  rules = "Whenever a creature you control with power 4 or greater enters, you gain 5 life.",
}

card "Weir Calling" {
  cost = "0",
  type = "Sorcery",
  rules = "Return target creature card from your graveyard to the battlefield with a +1/+1 counter on it.",
}

card "Weir Web" {
  cost = "0",
  type = "Instant",
  rules = "You gain 1 life for each creature attacking you.",
}

card "Weir Captain" {
  cost = "0",
  type = "Creature - Soldier",
  pt = "1/1",
  rules = "This creature enters with a +1/+1 counter on it for each creature you control.",
}

card "Weir Sexton" {
  cost = "0",
  type = "Enchantment",
  rules = "Whenever one or more cards leave your graveyard, you gain 3 life.",
}

card "Weir Echo" {
  cost = "0",
  type = "Sorcery",
  rules = "Scry 1.\nFlashback {0}",
}

card "Weir Herald" {
  cost = "0",
  type = "Enchantment",
  rules = "Whenever one or more creatures you control attack a player, you gain 1 life.",
}

card "Weir Patron" {
  cost = "0",
  type = "Enchantment",
  rules = "Whenever you cast a spell with mana value 4 or greater, you gain 1 life.",
}
