local OWN_TOKENS = { type = "creature", token = true, controller = "you" }

card "The Master, Multiplied" {
  cost = "4BR",
  type = "Legendary Creature - Time Lord Rogue",
  pt = "4/3",
  keywords = { "myriad" },
  static "legion" {
    affects = OWN_TOKENS,
    gain = "ignores-legend-rule",
    text = "Its side's creature tokens ignore the legend rule.",
  },
  replacement "linger" {
    of = "moves",
    subject = OWN_TOKENS,
    text = "Its side's own triggers never take those tokens away, so myriad tokens stay.",
    when = event_has("cause", "myriad"),
    instead = {},
  },
}
