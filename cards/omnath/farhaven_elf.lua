card "Farhaven Elf" {
  cost = "2G",
  type = "Creature - Elf Druid",
  pt = "1/1",
  triggered "fetch" {
    on = "enters",
    text = "On entering, it may fetch a basic land, tapped.",
    effect = may(search({ type = "basic land" }, { to = "battlefield", tapped = true })),
  },
}
