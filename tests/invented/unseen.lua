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
