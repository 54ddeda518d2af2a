card "Plated Geopede" {
  cost = "1R",
  type = "Creature - Insect",
  pt = "1/1",
  keywords = { "first strike" },
  triggered "landfall" {
    on = "enters",
    subject = { type = "land", controller = "you" },
    text = "Each land that its side gets gives it +2/+2 for the turn.",
    effect = pump(2, 2, itself),
  },
}
