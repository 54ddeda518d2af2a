card "Birds of Paradise" {
  cost = "G",
  type = "Creature - Bird",
  pt = "0/1",
  keywords = { "flying" },
  activated "mana" { tap = true, adds = any_color },
}
