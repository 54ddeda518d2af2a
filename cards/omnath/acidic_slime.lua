card "Acidic Slime" {
  cost = "3GG",
  type = "Creature - Ooze",
  pt = "2/2",
  keywords = { "deathtouch" },
  triggered "dissolve" { on = "enters", effect = destroy(target { any_type = "artifact enchantment land" }) },
}
