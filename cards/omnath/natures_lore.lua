card "Nature's Lore" {
  cost = "1G",
  type = "Sorcery",
  effect = search({ subtype = "Forest" }, { to = "battlefield" }),
}
