card "Elvish Visionary" {
  cost = "1G",
  type = "Creature - Elf Shaman",
  pt = "1/1",
  triggered "draw" { on = "enters", effect = draw(1) },
}
