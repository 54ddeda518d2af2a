card "Shalai, Voice of Plenty" {
  keywords = { "flying" },
  static "ward off" { player_gains = "hexproof" },
  static "creatures" { affects = { type = "creature", controller = "you", other = true }, gain = "hexproof" },
  static "planeswalkers" { affects = { type = "planeswalker", controller = "you" }, gain = "hexproof" },
  activated "bless" {
    cost = "4GG",
    effect = add_counter("+1/+1", 1, each { type = "creature", controller = "you" }),
  },
}
