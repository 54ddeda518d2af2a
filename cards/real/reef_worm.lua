local FISH = {
  name = "Fish",
  type = "Creature - Fish",
  pt = "3/3",
  colors = "blue",
  rules = "When this creature dies, create a 6/6 blue Whale creature token with "
    .. '"When this creature dies, create a 9/9 blue Kraken creature token."',
}

card "Reef Worm" {
  triggered "eaten" { on = "dies", effect = create(FISH) },
}
