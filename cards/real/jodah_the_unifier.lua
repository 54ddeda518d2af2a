local LEGENDS = { type = "legendary creature", controller = "you" }

card "Jodah, the Unifier" {
  static "unity" { affects = LEGENDS, power = number_of(each(LEGENDS)), toughness = number_of(each(LEGENDS)) },
  triggered "summons" {
    on = "cast",
    subject = { type = "legendary" },
    player = "you",
    when = event_has("from", "hand"),
    effect = cascade { type = "legendary" },
  },
}
