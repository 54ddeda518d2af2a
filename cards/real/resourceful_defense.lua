local OWN = { controller = "you" }

card "Resourceful Defense" {
  triggered "inherit" {
    on = "leaves",
    subject = OWN,
    provided = fits(that_object, { counter = true }),
    effect = copy_counters(that_object, target(OWN)),
  },
  activated "shift" { cost = "4W", effect = move_counters(target(OWN), target(OWN, { apart = true }), "any") },
}
