card "Underdark Rift" {
  activated "mana" { tap = true, adds = "C" },
  activated "swallow" {
    cost = "5",
    tap = true,
    costs = { { exile = { this = true } } },
    during = "sorcery",
    effect = { roll(10), bury(target { any_type = "artifact creature planeswalker" }, rolled) },
  },
}
