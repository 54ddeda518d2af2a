card "Reclamation Sage" {
  cost = "2G",
  type = "Creature - Elf Shaman",
  pt = "2/1",
  triggered "reclaim" { on = "enters", effect = may(destroy(target { any_type = "artifact enchantment" })) },
}
