card "Gruul Signet" {
  cost = "2",
  type = "Artifact",
  activated "mana" { cost = "1", tap = true, adds = "RG" },
}
