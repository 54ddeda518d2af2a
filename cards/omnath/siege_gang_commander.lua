card "Siege-Gang Commander" {
  cost = "3RR",
  type = "Creature - Goblin",
  pt = "2/2",
  triggered "muster" {
    on = "enters",
    effect = create({ name = "Goblin", type = "Creature - Goblin", pt = "1/1", colors = "red" }, 3),
  },
  activated "fling" {
    cost = "1R",
    costs = { { sacrifice = { subtype = "Goblin" } } },
    effect = damage(2, target "any"),
  },
}
