local CHARGE = counters_on("charge", itself)
local OTHER_ARTIFACT = target({ type = "artifact", other = true }, { up_to = 1 })
local USES_CHARGE = fits(targeted(), { any_of = { { not_type = "creature" }, { counter = "charge" } } })

card "Inspirit, Flagship Vessel" {
  keyword("station", 8),
  triggered "refit" {
    on = "begin combat",
    when = at_least(CHARGE, 1),
    effect = one_of {
      add_counter("+1/+1", 1, OTHER_ARTIFACT),
      weighed_if(USES_CHARGE, add_counter("charge", 2, targeted())),
    },
  },
  static "flight" { when = at_least(CHARGE, 8), gain = "flying" },
  static "escort" {
    affects = { type = "artifact", controller = "you", other = true },
    when = at_least(CHARGE, 8),
    gain = { "hexproof", "indestructible" },
  },
}
