card "Colossal Dreadmaw" {
  cost = "4GG",
  type = "Creature - Dinosaur",
  pt = "6/6",
  keywords = { "trample" },
}
