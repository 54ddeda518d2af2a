card "Overrun" {
  cost = "2GGG",
  type = "Sorcery",
  effect = change(
    { power = 3, toughness = 3, gain = "trample" },
    each { type = "creature", controller = "you" }
  ),
}
