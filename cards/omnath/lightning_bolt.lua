card "Lightning Bolt" { cost = "R", type = "Instant", effect = damage(3, target "any") }
