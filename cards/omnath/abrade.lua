card "Abrade" {
  cost = "1R",
  type = "Instant",
  effect = choose { damage(3, target { type = "creature" }), destroy(target { type = "artifact" }) },
}
