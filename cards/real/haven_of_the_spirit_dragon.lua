card "Haven of the Spirit Dragon" {
  activated "mana" { tap = true, adds = "C" },
  activated "dragon mana" {
    tap = true,
    adds = any_color,
    only_for = { type = "creature", subtype = "Dragon" },
  },
  activated "recall" {
    cost = "2",
    tap = true,
    costs = { { sacrifice = { this = true } } },
    effect = move(
      target({
        owner = "you",
        any_of = { { type = "creature", subtype = "Dragon" }, { type = "planeswalker", subtype = "Ugin" } },
      }, { zone = "graveyard" }),
      "hand"
    ),
  },
}
