card "Sol Ring" {
  cost = "1",
  type = "Artifact",
  activated "mana" { tap = true, adds = "CC" },
}
