card "Pelakka Wurm" {
  cost = "4GGG",
  type = "Creature - Wurm",
  pt = "7/7",
  keywords = { "trample" },
  triggered "life" { on = "enters", effect = gain_life(7) },
  triggered "draw" { on = "dies", effect = draw(1) },
}
