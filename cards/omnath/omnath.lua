card "Omnath, Locus of Rage" {
  cost = "3RRGG",
  type = "Legendary Creature - Elemental",
  pt = "5/5",
  triggered "landfall" {
    on = "enters",
    subject = { type = "land", controller = "you" },
    text = "Each land that its side gets brings a 5/5 Elemental.",
    effect = create { name = "Elemental", type = "Creature - Elemental", pt = "5/5", colors = "red green" },
  },
  triggered "rage" {
    on = "dies",
    subject = { any_of = { { this = true }, { subtype = "Elemental", controller = "you" } } },
    text = "Its death, and that of each other Elemental on its side, is 3 damage to any target.",
    effect = damage(3, target "any"),
  },
}
