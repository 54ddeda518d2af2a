card "Call of the Herd" {
  cost = "2G",
  type = "Sorcery",
  effect = create { name = "Elephant", type = "Creature - Elephant", pt = "3/3", colors = "green" },
  keyword("flashback", "3G"),
}
