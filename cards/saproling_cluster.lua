card "Saproling Cluster" {
  cost = "1G",
  type = "Enchantment",
  activated "sprout" {
    cost = "1",
    costs = { { discard = {} } },
    by = "anyone",
    text = "Whoever pays gets a green 1/1 Saproling.",
    resolve = create("Saproling", 1, "activator"),
  },
}
