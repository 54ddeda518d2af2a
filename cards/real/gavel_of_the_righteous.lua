local COUNTERS = counters_on(nil, itself)

card "Gavel of the Righteous" {
  triggered "charge" { on = "begin combat", effect = add_counter("charge", 1, itself) },
  static "weight" { affects = { attached = true }, power = COUNTERS, toughness = COUNTERS },
  static "verdict" { affects = { attached = true }, when = at_least(COUNTERS, 4), gain = "double strike" },
  keyword("equip", "3"),
  keyword("equip", { costs = { { remove = "charge" } } }, nil, "equip for a counter"),
}
