card "Izzet Chemister" {
  keywords = "haste",
  activated "bottle" {
    cost = "R",
    tap = true,
    effect = exile(target({ any_type = "instant sorcery", owner = "you" }, { zone = "graveyard" })),
  },
  activated "uncork" {
    cost = "1R",
    tap = true,
    costs = { { sacrifice = { this = true } } },
    effect = cast_free(exiled_cards, { all = true }),
  },
}
