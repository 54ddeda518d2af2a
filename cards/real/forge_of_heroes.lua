card "Forge of Heroes" {
  activated "mana" { tap = true, adds = "C" },
  activated "temper" {
    tap = true,
    effect = {
      add_counter("+1/+1", 1, such(target { commander = true, came_from = true }, { type = "creature" })),
      add_counter("loyalty", 1, such(targeted(), { type = "planeswalker" })),
    },
  },
}
