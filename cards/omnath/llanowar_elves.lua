card "Llanowar Elves" {
  cost = "G",
  type = "Creature - Elf Druid",
  pt = "1/1",
  activated "mana" { tap = true, adds = "G" },
}
