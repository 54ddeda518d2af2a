card "Temple of Abandon" {
  type = "Land",
  enters_tapped(),
  triggered "scry" { on = "enters", effect = scry(1) },
  activated "mana" { tap = true, adds = { "R", "G" } },
}
