local graveyards = require "scripts.graveyards"

local the_dead, asking = graveyards.creatures()

card "Bonehoard" {
  keyword "living weapon",
  static "hoard" {
    affects = { attached = true },
    text = "Its bearer has +1/+1 for each creature card in any graveyard.",
    power = the_dead,
    toughness = the_dead,
  },
  asking,
  keyword("equip", "2"),
}
