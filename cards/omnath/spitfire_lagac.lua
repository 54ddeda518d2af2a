card "Spitfire Lagac" {
  cost = "3R",
  type = "Creature - Lizard",
  pt = "3/4",
  triggered "landfall" {
    on = "enters",
    subject = { type = "land", controller = "you" },
    text = "Each land that its side gets is 1 damage to every opponent.",
    effect = damage(1, each_opponent),
  },
}
