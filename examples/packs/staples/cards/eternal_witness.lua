card "Eternal Witness" {
  cost = "1GG",
  type = "Creature - Human Shaman",
  pt = "2/1",
  triggered "recall" {
    on = "enters",
    text = "As it arrives, its controller may take back a card from their graveyard.",
    effect = may(move(target({ owner = "you" }, { zone = "graveyard" }), "hand")),
  },
}
