card "Eternal Witness" {
  cost = "1GG",
  type = "Creature - Human Shaman",
  pt = "2/1",
  triggered "recall" {
    on = "enters",
    text = "On entering, it may take a card from its controller's graveyard back to their hand.",
    effect = may(move(target({ owner = "you" }, { zone = "graveyard" }), "hand")),
  },
}
