card "Aether Storm" {
  cost = "3U",
  type = "Enchantment",
  replacement "storm" {
    of = "may cast",
    subject = { type = "creature" },
    text = "Nobody may cast a creature.",
    apply = prevent(),
  },
  activated "calm" {
    life = 4,
    by = "anyone",
    text = "Destroy it, with no regenerating.",
    resolve = destroy(itself, { regenerate = false }),
  },
}
