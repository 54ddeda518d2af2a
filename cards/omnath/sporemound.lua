card "Sporemound" {
  cost = "3GG",
  type = "Creature - Fungus",
  pt = "3/3",
  triggered "landfall" {
    on = "enters",
    subject = { type = "land", controller = "you" },
    text = "Each land that its side gets brings a 1/1 Saproling.",
    effect = create "Saproling",
  },
}
