card "Charging Monstrosaur" {
  cost = "4R",
  type = "Creature - Dinosaur",
  pt = "5/5",
  keywords = { "trample", "haste" },
}
