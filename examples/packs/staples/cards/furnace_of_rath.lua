card "Furnace of Rath" {
  cost = "1RRR",
  type = "Enchantment",
  replacement "double" {
    of = "damage",
    subject = "any",
    text = "All damage is doubled.",
    amount = times(2, that_much),
  },
}
