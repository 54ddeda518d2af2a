local BEAST = { name = "Beast", type = "Creature - Beast", pt = "3/3", colors = "green" }
local WURM = { name = "Wurm", type = "Creature - Wurm", pt = "6/6", colors = "green" }

card "Garruk, Primal Hunter" {
  cost = "2GGG",
  type = "Legendary Planeswalker - Garruk",
  loyalty = 3,
  activated "beast" { loyalty = 1, effect = create(BEAST) },
  activated "draw" {
    loyalty = -3,
    text = "A card for each point of the greatest power on its side.",
    effect = draw(greatest("power", each { type = "creature", controller = "you" })),
  },
  activated "wurms" {
    loyalty = -6,
    text = "A 6/6 Wurm for each land on its side.",
    effect = create(WURM, number_of(each { type = "land", controller = "you" })),
  },
}
