card "Fog Tithe" {
  cost = "0",
  type = "Sorcery",
  rules = "Each other player discards a card. You gain 2 life for each card discarded this way.",
}

card "Fog Harvest" {
  cost = "0",
  type = "Sorcery",
  rules = "Each player mills two cards. For each creature card put into a graveyard this way, you gain 3 life.",
}

card "Fog Rust" {
  cost = "0",
  type = "Sorcery",
  rules = "Destroy all artifacts. You gain 1 life for each artifact destroyed this way.",
}

card "Fog Sting" {
  cost = "0",
  type = "Sorcery",
  rules = "Target player discards a card. You gain life equal to that card's mana value.\nYou gain 1 life.",
}

card "Fog Census" {
  cost = "0",
  type = "Sorcery",
  rules = "Each player's life total becomes the number of creatures they control.",
}

card "Fog Sweep" {
  cost = "0",
  type = "Sorcery",
  rules = "Destroy each creature with mana value 2 or less.",
}

card "Fog Blade" {
  cost = "0",
  type = "Sorcery",
  rules = "Destroy target nonblack creature. You gain life equal to its mana value.",
}

card "Fog Cull" {
  cost = "0",
  type = "Sorcery",
  rules = "Destroy all non-Elf creatures.",
}

card "Fog Blight" {
  cost = "0",
  type = "Sorcery",
  rules = "Target creature and all other creatures with the same name as that creature get -3/-3 until end of turn.",
}

card "Fog Seizure" {
  cost = "0",
  type = "Sorcery",
  rules = "Tap all artifacts.\nYou gain 1 life.",
}

card "Fog Quake" {
  cost = "0",
  type = "Sorcery",
  rules = "Destroy target land. If that land was nonbasic, you gain 2 life.",
}

card "Fog Sexton" {
  cost = "0",
  type = "Creature - Spirit",
  pt = "1/1",
  rules = "When this creature enters, exile target card from a graveyard. If it was a land card, you gain 3 life.",
}

card "Fog Bailiff" {
  cost = "0",
  type = "Creature - Spirit",
  pt = "1/1",
  rules = "When this creature enters, tap target land an opponent controls. You gain 1 life.",
}

card "Fog Miser" {
  cost = "0",
  type = "Enchantment",
  rules = "Whenever an opponent discards a card, you gain 2 life.\nWhenever an opponent discards a land card, you gain 5 life.",
}
