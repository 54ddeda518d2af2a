card "Stitch Together" {
  effect = given(
    at_least(number_of(cards_in "graveyard"), 7),
    move(target({ type = "creature", owner = "you" }, { zone = "graveyard" }), "battlefield"),
    move(targeted(), "hand")
  ),
}
