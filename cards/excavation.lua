card "Excavation" {
  cost = "1U",
  type = "Enchantment",
  activated "dig" {
    cost = "1",
    costs = { { sacrifice = { type = "land" } } },
    by = "anyone",
    resolve = draw(1, "activator"),
  },
}
