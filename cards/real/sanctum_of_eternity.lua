card "Sanctum of Eternity" {
  activated "mana" { tap = true, adds = "C" },
  activated "recall" {
    cost = "2",
    tap = true,
    own_turn = true,
    effect = bounce(target { commander = true, owner = "you" }),
  },
}
