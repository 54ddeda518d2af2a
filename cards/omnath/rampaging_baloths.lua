card "Rampaging Baloths" {
  cost = "4GG",
  type = "Creature - Beast",
  pt = "6/6",
  keywords = { "trample" },
  triggered "landfall" {
    on = "enters",
    subject = { type = "land", controller = "you" },
    text = "Each land that its side gets brings a 4/4 Beast.",
    effect = create { name = "Beast", type = "Creature - Beast", pt = "4/4", colors = "green" },
  },
}
