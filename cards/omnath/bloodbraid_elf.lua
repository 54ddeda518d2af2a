card "Bloodbraid Elf" {
  cost = "2RG",
  type = "Creature - Elf Berserker",
  pt = "3/2",
  keywords = { "haste" },
  keyword "cascade",
}
