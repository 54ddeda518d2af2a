local DRAGON = { subtype = "Dragon" }

card "Maelstrom of the Spirit Dragon" {
  activated "mana" { tap = true, adds = "C" },
  activated "dragon mana" {
    tap = true,
    adds = any_color,
    only_for = { any_of = { DRAGON, { subtype = "Omen" } } },
  },
  activated "summon" {
    cost = "4",
    tap = true,
    costs = { { sacrifice = { this = true } } },
    effect = search(DRAGON, { reveal = true }),
  },
}
