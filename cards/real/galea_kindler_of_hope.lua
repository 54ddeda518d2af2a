-- An Equipment that is cast from the library attaches itself as it enters.

local BEARER = target { type = "creature", controller = "you" }

card "Galea, Kindler of Hope" {
  keywords = "vigilance",
  way "from the library" {
    affects = { not_type = "land", any_of = { { subtype = "Aura" }, { subtype = "Equipment" } } },
    from = "library",
  },
  triggered "arm" {
    on = "cast",
    subject = { subtype = "Equipment" },
    player = "you",
    when = was_cast_with(that_object, "from the library"),
    effect = later(
      { on = "enters", object = that_object, this_turn = true },
      reflexive(attach(BEARER, awaited))
    ),
  },
}
