card "Cultivate" {
  cost = "2G",
  type = "Sorcery",
  effect = search({ type = "basic land" }, { count = 2, to = "battlefield", tapped = true, others = "hand" }),
}
