card "Vale Root" {
  cost = "G",
  type = "Enchantment - Aura",
  rules = "Enchant land\nWhenever enchanted land is tapped for mana, its controller adds an additional {U}{U}.",
}

card "Vale Spring" {
  cost = "2",
  type = "Enchantment",
  rules = "Whenever you tap a Forest for mana, add one mana of any type that land produced.",
}

card "Vale Echo" {
  cost = "2",
  type = "Enchantment",
  rules = "If a Beast entering causes a triggered ability of a creature you control to trigger, that ability triggers an additional time.",
}

card "Vale Healer" {
  cost = "1",
  type = "Creature - Beast",
  pt = "1/1",
  rules = "Whenever this creature enters or attacks, you gain 3 life.",
}

card "Vale Riser" {
  cost = "1",
  type = "Creature - Beast",
  pt = "1/1",
  rules = "Whenever this creature becomes untapped, you gain 2 life.",
}

card "Vale Clock" {
  cost = "2",
  type = "Artifact",
  rules = "Untap all creatures you control during each other player's untap step.",
}

card "Vale Fade" {
  cost = "1",
  type = "Instant",
  rules = "Target creature you control phases out.",
}

card "Vale Blade" {
  cost = "1",
  type = "Artifact - Equipment",
  rules = "Equipped creature gets +3/+0.\nEquip {9}",
}

card "Vale Blink" {
  cost = "1",
  type = "Instant",
  rules = "Exile target creature you control, then return it to the battlefield under its owner's control.",
}

card "Vale Captor" {
  cost = "2",
  type = "Creature - Beast",
  pt = "1/1",
  rules = "When this creature enters, gain control of target creature an opponent controls for as long as you control this creature.",
}

card "Vale Gift" {
  cost = "1",
  type = "Enchantment - Aura",
  rules = 'Enchant creature\nEnchanted creature has "Other creatures you control get +2/+0."',
}

card "Vale Shrine" {
  cost = "2",
  type = "Artifact",
  rules = "{T}: You gain 5 life. Activate only if you created a token this turn.",
}

card "Vale Brood" {
  cost = "1",
  type = "Sorcery",
  rules = "Create a 1/1 green Beast creature token.",
}

card "Vale Stalker" {
  cost = "2",
  type = "Creature - Beast",
  pt = "1/9",
  rules = "Whenever a creature dealt damage by this creature this turn dies, you gain 7 life.",
}

card "Vale Cheer" {
  cost = "1",
  type = "Sorcery",
  rules = "Until end of turn, whenever a creature you control deals combat damage to a player, you gain that much life.",
}
