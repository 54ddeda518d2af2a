card "Anje Falkenrath" {
  keywords = "haste",
  activated "rummage" { tap = true, costs = { { discard = {} } }, effect = draw(1) },
  triggered "frenzy" {
    on = "moves",
    subject = { owner = "you" },
    when = both(event_has("cause", "discard", "hand size"), has_ability(that_object, "madness")),
    effect = untap(itself),
  },
}
