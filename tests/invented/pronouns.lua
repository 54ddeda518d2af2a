card "Ford Flames" {
  cost = "0",
  type = "Sorcery",
  rules = "Ford Flames deals 3 damage to target creature. Then Ford Flames deals 1 damage to each other creature.",
}

card "Ford Peak" {
  cost = "0",
  type = "Enchantment",
  rules = "Whenever a Goblin you control enters, if you control two or more other Goblins, you gain 5 life.",
}

card "Ford Charm" {
  cost = "0",
  type = "Enchantment - Aura",
  rules = "Enchant creature\nEnchanted creature has flying as long as you control no other creatures.",
}

card "Ford Slayer" {
  cost = "0",
  type = "Artifact - Equipment",
  rules = "Whenever equipped creature attacks, destroy all permanents other than this Equipment.",
}

card "Ford Lord" {
  cost = "0",
  type = "Creature - Skeleton",
  pt = "1/1",
  rules = "{0}: Return a creature card from your graveyard to the battlefield with a +1/+1 counter on it. It gains flying.",
}

card "Ford Barge" {
  cost = "0",
  type = "Creature - Beast",
  pt = "4/4",
  rules = "Whenever this creature deals combat damage to a player, sacrifice it and create that many Treasure tokens.",
}

card "Ford God" {
  cost = "0",
  type = "Sorcery",
  rules = "Double the power of each creature you control until end of turn. Those creatures gain vigilance until end of turn.",
}

card "Ford Edict" {
  cost = "0",
  type = "Sorcery",
  rules = "Any number of target opponents each sacrifice a creature with the greatest power among creatures that player controls.",
}

card "Ford Scout" {
  cost = "0",
  type = "Sorcery",
  rules = "Exile target card from a graveyard. If it was a creature card, you gain 2 life. If it was a land card, you gain 5 life.",
}

card "Ford Boost" {
  cost = "0",
  type = "Sorcery",
  rules = "Creatures you control get +1/+1 until end of turn. If you control an artifact, those creatures get +2/+2 until end of turn instead.",
}
