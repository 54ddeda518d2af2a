card "Explore" {
  cost = "1G",
  type = "Sorcery",
  text = "One more land this turn, and a card.",
  effect = { allow_lands(1), draw(1) },
}
