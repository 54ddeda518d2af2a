card "Control Magic" {
  cost = "2UU",
  type = "Enchantment - Aura",
  target = { what = { type = "creature" } },
  resolve = attach(),
  static "control" {
    text = "Its controller controls the creature that it enchants.",
    affects = { attached = true },
    control = true,
  },
}
