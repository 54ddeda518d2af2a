local CORPSE = target({ type = "creature", owner = "you" }, { zone = "graveyard" })

card "Meren of Clan Nel Toth" {
  triggered "experience" {
    on = "dies",
    subject = { type = "creature", controller = "you", other = true },
    effect = gain_counters("experience", 1),
  },
  triggered "raise" {
    on = "end",
    effect = given(
      at_least(counters_of "experience", mana_value_of(CORPSE)),
      move(targeted(), "battlefield"),
      move(targeted(), "hand")
    ),
  },
}
