card "Hall of Oracles" {
  activated "mana" { tap = true, adds = "C" },
  activated "filter" { cost = "1", tap = true, adds = any_color },
  activated "teach" {
    tap = true,
    during = "sorcery",
    allowed = at_least(tally_of "instants and sorceries", 1),
    effect = add_counter("+1/+1", 1, target { type = "creature" }),
  },
}
