card "Swords to Plowshares" {
  cost = "W",
  type = "Instant",
  text = "Exile a creature. Whoever controlled it gains its power in life.",
  effect = { exile(target { type = "creature" }), gain_life(power_of(targeted()), controller_of(targeted())) },
}
