card "Tranquil Thicket" {
  type = "Land",
  enters_tapped(),
  activated "mana" { tap = true, adds = "G" },
  keyword("cycling", "G"),
}
