local WRATH = destroy(each { type = "creature" }, { regenerate = false })
local SPIRIT =
  { name = "Spirit", type = "Creature - Spirit", pt = "1/1", colors = "white", keywords = "flying" }

card "Kirtar's Wrath" {
  effect = given(at_least(number_of(cards_in "graveyard"), 7), { WRATH, create(SPIRIT, 2) }, WRATH),
}
