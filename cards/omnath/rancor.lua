card "Rancor" {
  cost = "G",
  type = "Enchantment - Aura",
  text = "It enchants a creature.",
  effect = attach(target { type = "creature" }),
  static "rancor" { affects = { attached = true }, power = 2, gain = "trample" },
  triggered "return" { on = "dies", effect = bounce(itself) },
}
