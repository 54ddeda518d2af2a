local SPELLS = { any_type = "instant sorcery" }

card "Crackling Drake" {
  keywords = "flying",
  static "charge" {
    base_power = plus(number_of(cards_in("exile", SPELLS)), number_of(cards_in("graveyard", SPELLS))),
  },
  triggered "insight" { on = "enters", effect = draw(1) },
}
