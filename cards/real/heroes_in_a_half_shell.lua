local HEROES =
  { controller = "you", any_of = { { subtype = "Mutant" }, { subtype = "Ninja" }, { subtype = "Turtle" } } }

card "Heroes in a Half Shell" {
  keywords = { "vigilance", "menace", "trample", "haste" },
  triggered "grow" { on = "hits", subject = HEROES, effect = add_counter("+1/+1", 1, that_object) },
  triggered "draw" { on = "hits", subject = HEROES, frequency = "each player", effect = draw(1) },
}
