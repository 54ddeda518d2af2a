card "Tireless Tracker" {
  cost = "2G",
  type = "Creature - Human Scout",
  pt = "3/2",
  triggered "landfall" {
    on = "enters",
    subject = { type = "land", controller = "you" },
    text = "Each land that its side gets brings a Clue.",
    effect = create "Clue",
  },
  triggered "learn" {
    on = "moves",
    subject = { subtype = "Clue" },
    player = "you",
    when = event_has("cause", "sacrifice"),
    text = "Each Clue that its controller sacrifices gives it a +1/+1 counter.",
    effect = add_counter("+1/+1", 1, itself),
  },
}
