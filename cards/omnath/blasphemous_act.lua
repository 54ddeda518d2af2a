local creatures = each { type = "creature" }

card "Blasphemous Act" {
  cost = "8R",
  type = "Sorcery",
  effect = damage(13, creatures),
  replacement "discount" {
    of = "price",
    text = "Every creature in play makes it {1} cheaper.",
    amount = plus(that_much, times(-1, number_of(creatures))),
  },
}
