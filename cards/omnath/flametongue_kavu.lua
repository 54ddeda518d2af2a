card "Flametongue Kavu" {
  cost = "3R",
  type = "Creature - Kavu",
  pt = "4/2",
  triggered "scorch" { on = "enters", effect = damage(4, target { type = "creature" }) },
}
