card "Shivan Dragon" {
  cost = "4RR",
  type = "Creature - Dragon",
  pt = "5/5",
  keywords = { "flying" },
  activated "breathe" { cost = "R", effect = pump(1, 0) },
}
