card "Rugged Highlands" {
  type = "Land",
  enters_tapped(),
  triggered "life" { on = "enters", effect = gain_life(1) },
  activated "mana" { tap = true, adds = { "R", "G" } },
}
