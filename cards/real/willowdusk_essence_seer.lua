local GAINED, LOST = this_turn "life_gained", this_turn "life_lost"

card "Willowdusk, Essence Seer" {
  activated "nurture" {
    cost = "1",
    tap = true,
    during = "sorcery",
    effect = add_counter(
      "+1/+1",
      whichever(at_least(GAINED, LOST), GAINED, LOST),
      target { type = "creature", other = true }
    ),
  },
}
