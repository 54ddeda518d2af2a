card "Soul's Majesty" {
  cost = "4G",
  type = "Sorcery",
  text = "A card for each point of power of one creature on its side.",
  effect = draw(power_of(target { type = "creature", controller = "you" })),
}
