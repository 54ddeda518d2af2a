card "Zendikar's Roil" {
  cost = "3GG",
  type = "Enchantment",
  triggered "landfall" {
    on = "enters",
    subject = { type = "land", controller = "you" },
    text = "Each land that its side gets brings a 2/2 Elemental.",
    effect = create { name = "Elemental", type = "Creature - Elemental", pt = "2/2", colors = "green" },
  },
}
