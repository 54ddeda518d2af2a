card "Mere Mist" {
  cost = "2",
  type = "Creature - Beast",
  pt = "3/1",
  rules = "Prevent all combat damage that would be dealt to and dealt by this creature.",
}

card "Mere Wall" {
  cost = "2",
  type = "Enchantment",
  rules = "If a creature would deal combat damage to you, prevent 2 of that damage.",
}

card "Mere Sponge" {
  cost = "2",
  type = "Creature - Beast",
  pt = "1/1",
  rules = "If damage would be dealt to this creature, prevent that damage and you gain that much life.",
}

card "Mere Bellows" {
  cost = "2",
  type = "Enchantment",
  rules = "If a green source you control would deal damage to an opponent, it deals that much damage plus 3 instead.",
}

card "Mere Calm" {
  cost = "1",
  type = "Instant",
  rules = "Prevent all damage that would be dealt to you this turn by creatures with flying. You gain life equal to the damage prevented this way.",
}

card "Mere Salve" {
  cost = "1",
  type = "Instant",
  rules = "Prevent the next 6 damage that would be dealt to target player this turn.",
}

card "Mere Husk" {
  cost = "1",
  type = "Enchantment - Aura",
  rules = "Enchant creature\nEnchanted creature gets +0/+1.\nUmbra armor",
}

card "Mere Buckler" {
  cost = "1",
  type = "Sorcery",
  rules = "Put a shield counter and a trample counter on target creature.",
}

card "Mere Daze" {
  cost = "1",
  type = "Sorcery",
  rules = "Tap target creature and put two stun counters on it.",
}

card "Mere Recall" {
  cost = "1",
  type = "Sorcery",
  rules = "Return target creature card from your graveyard to the battlefield with a finality counter on it.",
}

card "Mere Scorch" {
  cost = "1",
  type = "Sorcery",
  rules = "Mere Scorch deals 1 damage to target creature. If that creature would die this turn, exile it instead.",
}

card "Weir Veil" {
  cost = "0",
  type = "Instant",
  rules = "Target creature you control gains protection from the color of your choice until end of turn.",
}
