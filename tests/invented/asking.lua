card "Quick Prod" { cost = "1", type = "Instant", rules = "Destroy target creature with power 9 or greater." }

card "Heavy Tithe" {
  cost = "0",
  type = "Sorcery",
  rules = "Each opponent sacrifices two creatures of their choice.",
}

card "Otter Cull" { cost = "0", type = "Sorcery", rules = "Destroy all Otters." }
