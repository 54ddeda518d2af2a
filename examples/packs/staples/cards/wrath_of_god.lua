card "Wrath of God" {
  cost = "2WW",
  type = "Sorcery",
  text = "Every creature is destroyed, with no regenerating.",
  effect = destroy(each { type = "creature" }, { regenerate = false }),
}
