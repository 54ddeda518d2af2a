card "Pantlaza, Sun-Favored" {
  triggered "discover" {
    on = "enters",
    subject = { any_of = { { this = true }, { subtype = "Dinosaur", controller = "you" } } },
    effect = may(once_a_turn(discover(toughness_of(that_object)))),
  },
}
