card "Mariposa Military Base" {
  triggered "irradiate" {
    on = "entering",
    at_once = true,
    effect = may { tap(itself), gain_counters("rad", 2) },
  },
  activated "mana" { tap = true, adds = "C" },
  activated "research" { cost = "5", tap = true, effect = draw(1) },
  replacement "discount" {
    of = "ability price",
    when = event_has("cause", "research"),
    amount = plus(that_much, times(-1, counters_of "rad")),
  },
}
