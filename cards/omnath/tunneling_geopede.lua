card "Tunneling Geopede" {
  cost = "2R",
  type = "Creature - Insect",
  pt = "3/2",
  triggered "landfall" {
    on = "enters",
    subject = { type = "land", controller = "you" },
    text = "Each land that its side gets is 1 damage to every opponent.",
    effect = damage(1, each_opponent),
  },
}
