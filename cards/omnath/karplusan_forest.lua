card "Karplusan Forest" {
  type = "Land",
  activated "mana" { tap = true, adds = "C" },
  activated "pain" { tap = true, adds = { "R", "G" }, effect = damage(1, you) },
}
