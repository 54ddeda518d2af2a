card "Casey Jones, Asphalt Hooligan" {
  cost = "2R",
  type = "Legendary Creature - Human Berserker",
  pt = "2/2",
  keywords = { "double strike" },
  activated "double" {
    cost = "4",
    by = "anyone",
    text = "Twice the power for the turn.",
    hints = { resizes = true, doubles_power = true },
    resolve = pump(power_of(itself), 0),
  },
}
