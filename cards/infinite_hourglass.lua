card "Infinite Hourglass" {
  cost = "4",
  type = "Artifact",
  counter = "time",
  triggered "trickle" {
    on = "upkeep",
    text = "Its controller's upkeep adds a time counter.",
    resolve = add_counter("time"),
  },
  static "urgency" {
    affects = { type = "creature" },
    text = "Each time counter adds 1 to the power of everyone's creatures.",
    power = counters_on("time", itself),
  },
  activated "turn over" { cost = "3", by = "anyone", during = "upkeep", resolve = remove_counter("time") },
}
