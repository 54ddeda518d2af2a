local DRAGON =
  { name = "Dragon", type = "Creature - Dragon", pt = "5/5", colors = "red", keywords = "flying" }

card "Day of the Dragons" {
  triggered "dawn" {
    on = "enters",
    effect = { exile(each { type = "creature", controller = "you" }), create(DRAGON, number_of(those)) },
  },
  triggered "dusk" {
    on = "leaves",
    effect = { sacrifice(each { subtype = "Dragon", controller = "you" }), move(exiled_cards, "battlefield") },
  },
}
