card "Sailmonger" {
  cost = "3U",
  type = "Creature - Human Monger",
  pt = "3/3",
  activated "lift" {
    cost = "2",
    by = "anyone",
    text = "Any one creature flies for the turn.",
    target = { what = { type = "creature" }, boon = true },
    resolve = gains("flying"),
  },
}
