card "Arcane Signet" {
  cost = "2",
  type = "Artifact",
  activated "mana" { tap = true, adds = color_of(commanders) },
}
