card "Scandalmonger" {
  cost = "3B",
  type = "Creature - Boar Monger",
  pt = "3/3",
  activated "slander" {
    cost = "2",
    by = "anyone",
    during = "sorcery",
    target = { what = "player" },
    resolve = discard(1, "target"),
  },
}
