card "Fen Step" { cost = "0", type = "Sorcery", rules = "You gain 10 life, then venture into the dungeon." }

card "Fen Delver" {
  cost = "2",
  type = "Creature - Mole",
  pt = "1/1",
  rules = "Whenever you complete a dungeon, you get three poison counters.\n"
    .. "As long as you've completed a dungeon, this creature gets +7/+0.",
}
