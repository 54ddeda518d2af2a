local VICTIM = target({ type = "planeswalker" }, { players = "any" })

card "Lavalanche" {
  effect = damage(X, { VICTIM, each { type = "creature", controller = controller_of(targeted()) } }),
}
