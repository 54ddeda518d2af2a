card "Regrowth" {
  cost = "1G",
  type = "Sorcery",
  text = "Any one card in its controller's graveyard goes back to their hand.",
  effect = move(target({ owner = "you" }, { zone = "graveyard" }), "hand"),
}
