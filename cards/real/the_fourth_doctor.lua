local HISTORIC = { { type = "artifact" }, { type = "legendary" }, { subtype = "Saga" } }

card "The Fourth Doctor" {
  way "as history" { affects = { any_of = HISTORIC }, from = "library", once = true },
  triggered "food for a spell" {
    on = "cast",
    subject = "any",
    player = "you",
    when = was_cast_with(that_object, "as history"),
    effect = create "Food",
  },
  triggered "food for a land" {
    on = "enters",
    subject = { type = "land", controller = "you", any_of = HISTORIC },
    when = both(event_has("from", "library"), event_has("cause", "play")),
    once = true,
    effect = create "Food",
  },
}
