card "Mutavault" {
  activated "mana" { tap = true, adds = "C" },
  activated "wake" {
    cost = "1",
    effect = change({ types = "creature", base_power = 2, base_toughness = 2, gain = "changeling" }, itself),
  },
}
