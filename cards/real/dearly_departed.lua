card "Dearly Departed" {
  keywords = "flying",
  triggered "blessing" {
    on = "entering",
    from = "graveyard",
    subject = { type = "creature", subtype = "Human", controller = "you" },
    at_once = true,
    effect = add_counter("+1/+1", 1, that_object),
  },
}
