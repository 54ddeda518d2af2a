card "Blood Artist" {
  cost = "1B",
  type = "Creature - Vampire",
  pt = "0/1",
  triggered "drain" {
    on = "dies",
    subject = { type = "creature" },
    text = "Each creature's death, its own too, drains 1 life from a player.",
    effect = { lose_life(1, target "player"), gain_life(1) },
  },
}
