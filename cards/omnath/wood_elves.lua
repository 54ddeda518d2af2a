card "Wood Elves" {
  cost = "2G",
  type = "Creature - Elf Scout",
  pt = "1/1",
  triggered "fetch" { on = "enters", effect = search({ subtype = "Forest" }, { to = "battlefield" }) },
}
