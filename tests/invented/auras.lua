card "Loyal Sash" {
  cost = "1",
  type = "Enchantment - Aura",
  rules = "Enchant creature you control\nEnchanted creature gets +3/+1.",
}

card "Nagging Itch" {
  cost = "1",
  type = "Enchantment - Aura",
  rules = "Enchant creature\nAt the beginning of the upkeep of enchanted creature's controller, this Aura deals 3 damage to that player.",
}

card "Hay Wain" { cost = "1", type = "Artifact - Vehicle", pt = "2/5", rules = "Crew 1" }

card "Bottling Glow" {
  cost = "1",
  type = "Enchantment",
  rules = "When this enchantment enters, exile target creature an opponent controls until this enchantment leaves the battlefield.",
}
