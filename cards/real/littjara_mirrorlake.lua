card "Littjara Mirrorlake" {
  enters_tapped(),
  activated "mana" { tap = true, adds = "U" },
  activated "mirror" {
    cost = "2GGU",
    tap = true,
    costs = { { sacrifice = { this = true } } },
    during = "sorcery",
    effect = create(
      target { type = "creature", controller = "you" },
      1,
      nil,
      { counters = { ["+1/+1"] = 1 } }
    ),
  },
}
