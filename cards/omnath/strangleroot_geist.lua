card "Strangleroot Geist" {
  cost = "GG",
  type = "Creature - Spirit",
  pt = "2/1",
  keywords = { "haste" },
  keyword "undying",
}
