card "Oona's Prowler" {
  cost = "1B",
  type = "Creature - Faerie Rogue",
  pt = "3/1",
  keywords = { "flying" },
  activated "distract" { costs = { { discard = {} } }, by = "anyone", resolve = pump(-2, 0) },
}
