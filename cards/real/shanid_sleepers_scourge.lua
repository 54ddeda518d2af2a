local study = { draw(1), lose_life(1) }

card "Shanid, Sleepers' Scourge" {
  keywords = { "menace" },
  static "menace" {
    affects = { type = "legendary creature", controller = "you", other = true },
    gain = "menace",
  },
  triggered "legendary spell" { on = "cast", subject = { type = "legendary" }, player = "you", effect = study },
  triggered "legendary land" {
    on = "moves",
    subject = { type = "legendary land", controller = "you" },
    when = event_has("cause", "play"),
    effect = study,
  },
}
