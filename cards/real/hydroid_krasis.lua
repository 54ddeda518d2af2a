local HALF = times(0.5, X)

card "Hydroid Krasis" {
  keywords = { "flying", "trample" },
  triggered "insight" { on = "cast", effect = { gain_life(HALF), draw(HALF) } },
  enters_with_counters("+1/+1", X),
}
