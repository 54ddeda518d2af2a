local graveyards = require "scripts.graveyards"

local the_dead, asking = graveyards.creatures()

card "Nighthowler" {
  keyword("bestow", "2BB"),
  static "howl" {
    text = "It has +1/+1 for each creature card in any graveyard.",
    power = the_dead,
    toughness = the_dead,
  },
  static "bestowed" {
    affects = { attached = true },
    text = "So has what it is attached to.",
    power = the_dead,
    toughness = the_dead,
  },
  asking,
}
