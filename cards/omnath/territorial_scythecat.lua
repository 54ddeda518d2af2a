card "Territorial Scythecat" {
  cost = "2G",
  type = "Creature - Cat",
  pt = "2/1",
  keywords = { "trample" },
  triggered "landfall" {
    on = "enters",
    subject = { type = "land", controller = "you" },
    text = "Each land that its side gets gives it a +1/+1 counter.",
    effect = add_counter("+1/+1", 1, itself),
  },
}
