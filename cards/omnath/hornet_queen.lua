local HORNET = {
  name = "Insect",
  type = "Creature - Insect",
  pt = "1/1",
  colors = "green",
  keywords = { "flying", "deathtouch" },
}

card "Hornet Queen" {
  cost = "4GGG",
  type = "Creature - Insect",
  pt = "2/2",
  keywords = { "flying", "deathtouch" },
  triggered "swarm" { on = "enters", effect = create(HORNET, 4) },
}
