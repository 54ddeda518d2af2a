card "Kavu Titan" {
  cost = "1G",
  type = "Creature - Kavu",
  pt = "2/2",
  keyword("kicker", "2G"),
  triggered "kicked" {
    on = "entering",
    at_once = true,
    when = cast_with "kicker",
    text = "Kicked, it starts with three +1/+1 counters and has trample.",
    effect = { add_counter("+1/+1", 3, itself), change({ gain = "trample" }, itself, "forever") },
  },
}
