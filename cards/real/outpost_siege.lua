local OWN_CREATURE = { type = "creature", controller = "you" }

card "Outpost Siege" {
  triggered "side" {
    on = "entering",
    at_once = true,
    effect = take_side("Khans", "Dragons", at_least(number_of(each(OWN_CREATURE)), 8)),
  },
  triggered "khans" { on = "upkeep", when = has_noted "Khans", effect = impulse(1) },
  triggered "dragons" {
    on = "leaves",
    subject = OWN_CREATURE,
    when = has_noted "Dragons",
    effect = damage(1, target "any"),
  },
}
