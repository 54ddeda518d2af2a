card "Garruk's Packleader" {
  cost = "4G",
  type = "Creature - Beast",
  pt = "4/4",
  triggered "draw" {
    on = "enters",
    subject = { type = "creature", controller = "you", other = true, power = { least = 3 } },
    text = "Each other creature of at least 3 power that joins its side is worth a card, if they want one.",
    effect = may(draw(1)),
  },
}
