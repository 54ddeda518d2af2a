card "Explosive Vegetation" {
  cost = "3G",
  type = "Sorcery",
  effect = search({ type = "basic land" }, { count = 2, to = "battlefield", tapped = true }),
}
