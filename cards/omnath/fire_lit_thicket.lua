card "Fire-Lit Thicket" {
  type = "Land",
  activated "mana" { tap = true, adds = "C" },
  activated "filter" { cost = "{R/G}", tap = true, adds = { "RR", "RG", "GG" } },
}
