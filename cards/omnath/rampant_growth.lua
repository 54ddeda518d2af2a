card "Rampant Growth" {
  cost = "1G",
  type = "Sorcery",
  effect = search({ type = "basic land" }, { to = "battlefield", tapped = true }),
}
