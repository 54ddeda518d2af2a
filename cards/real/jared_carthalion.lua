local KAVU = {
  name = "Kavu",
  type = "Creature - Kavu",
  pt = "3/3",
  colors = "white blue black red green",
  keywords = "trample",
}

card "Jared Carthalion" {
  activated "kavu" { loyalty = 1, effect = create(KAVU) },
  activated "grow" {
    loyalty = -3,
    effect = for_each(
      target({ type = "creature" }, { up_to = 2 }),
      add_counter("+1/+1", variety("colors", current), current)
    ),
  },
  activated "regain" {
    loyalty = -6,
    effect = {
      move(target({ owner = "you", color_count = { least = 2 } }, { zone = "graveyard" }), "hand"),
      given(fits(targeted(), { color_count = 5 }), { draw(1), create("Treasure", 2) }),
    },
  },
}
