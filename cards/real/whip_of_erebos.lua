local exiled_instead = meanwhile {
  of = "moves",
  subject = "any",
  when = both(is_among(that_object, those), no(event_has("to", "exile"))),
  instead = exile(that_object),
}

card "Whip of Erebos" {
  static "lifelink" { affects = { type = "creature", controller = "you" }, gain = "lifelink" },
  activated "raise" {
    cost = "2BB",
    tap = true,
    during = "sorcery",
    effect = {
      move(target({ type = "creature", owner = "you" }, { zone = "graveyard" }), "battlefield"),
      change({ gain = "haste" }, those, "forever"),
      exiled_instead,
      later({ on = "end" }, exile(those)),
    },
  },
}
