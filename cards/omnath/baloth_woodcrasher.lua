card "Baloth Woodcrasher" {
  cost = "4GG",
  type = "Creature - Beast",
  pt = "4/4",
  triggered "landfall" {
    on = "enters",
    subject = { type = "land", controller = "you" },
    text = "Each land that its side gets gives it +4/+4 and trample for the turn.",
    effect = change({ power = 4, toughness = 4, gain = "trample" }, itself),
  },
}
