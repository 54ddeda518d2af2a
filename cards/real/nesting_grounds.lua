card "Nesting Grounds" {
  activated "mana" { tap = true, adds = "C" },
  activated "move" {
    cost = "1",
    tap = true,
    during = "sorcery",
    effect = move_counters(target { controller = "you" }, target({}, { apart = true })),
  },
}
