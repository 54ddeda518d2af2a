card "Mind Stone" {
  cost = "2",
  type = "Artifact",
  activated "mana" { tap = true, adds = "C" },
  activated "draw" { cost = "1", tap = true, costs = { { sacrifice = { this = true } } }, effect = draw(1) },
}
