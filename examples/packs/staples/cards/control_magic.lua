card "Control Magic" {
  cost = "2UU",
  type = "Enchantment - Aura",
  effect = attach(target { type = "creature" }),
  static "control" {
    text = "Its controller controls the creature that it enchants.",
    affects = { attached = true },
    control = true,
  },
}
