card "Villainous Hideout" {
  activated "mana" { tap = true, adds = "C" },
  activated "villain mana" {
    tap = true,
    adds = any_color,
    only_for = { subtype = "Villain" },
    or_abilities = true,
  },
  activated "scheme" {
    cost = "3",
    tap = true,
    during = "sorcery",
    effect = connive(target { controller = "you", subtype = "Villain" }),
  },
}
