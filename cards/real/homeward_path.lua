local STRAYS =
  those_where(each { type = "creature" }, no(is_among(owner_of(current), controller_of(current))))

card "Homeward Path" {
  activated "mana" { tap = true, adds = "C" },
  activated "homecoming" {
    tap = true,
    effect = for_each(STRAYS, gain_control(current, "forever", owner_of(current))),
  },
}
