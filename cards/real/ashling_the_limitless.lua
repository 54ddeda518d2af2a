-- The way has a name of its own, as an Elemental may have evoke already.

card "Ashling, the Limitless" {
  way "granted evoke" {
    affects = { subtype = "Elemental", not_type = "instant sorcery land" },
    from = "hand",
    cost = "4",
  },
  triggered "evoked" {
    on = "enters",
    subject = { controller = "you" },
    when = was_cast_with(that_object, "granted evoke"),
    effect = sacrifice(that_object),
  },
  triggered "rekindle" {
    on = "leaves",
    subject = { subtype = "Elemental", token = false, controller = "you" },
    when = event_has("cause", "sacrifice"),
    effect = {
      create(that_object),
      gains("haste", those),
      later(
        { on = "end", player = you },
        given(is_in(those, "battlefield"), may(pay "WUBRG", sacrifice(those)))
      ),
    },
  },
}
