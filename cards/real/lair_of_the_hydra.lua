local HYDRA = { types = "creature", subtypes = "Hydra", colors = "green", base_power = X, base_toughness = X }

card "Lair of the Hydra" {
  enters_tapped(at_least(1, number_of(each { type = "land", controller = "you", other = true }))),
  activated "mana" { tap = true, adds = "G" },
  activated "wake" { cost = "XG", effect = given(at_least(X, 1), change(HYDRA, itself)) },
}
