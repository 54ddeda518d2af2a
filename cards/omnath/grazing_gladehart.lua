card "Grazing Gladehart" {
  cost = "2G",
  type = "Creature - Antelope",
  pt = "2/2",
  triggered "landfall" {
    on = "enters",
    subject = { type = "land", controller = "you" },
    text = "Each land that its side gets is worth 2 life, if they want it.",
    effect = may(gain_life(2)),
  },
}
