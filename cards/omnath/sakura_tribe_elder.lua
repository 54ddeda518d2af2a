card "Sakura-Tribe Elder" {
  cost = "1G",
  type = "Creature - Snake Shaman",
  pt = "1/1",
  activated "fetch" {
    costs = { { sacrifice = { this = true } } },
    effect = search({ type = "basic land" }, { to = "battlefield", tapped = true }),
  },
}
