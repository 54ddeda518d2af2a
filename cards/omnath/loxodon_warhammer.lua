card "Loxodon Warhammer" {
  cost = "3",
  type = "Artifact - Equipment",
  static "hammer" { affects = { attached = true }, power = 3, gain = { "trample", "lifelink" } },
  keyword("equip", "3"),
}
