local ELEMENTAL = {
  types = "creature",
  subtypes = "Elemental",
  base_power = 5,
  base_toughness = 5,
  gain = { "flying", "haste" },
}
local within_reach = {
  any_of = {
    { type = "land" },
    { type = "creature", mana_value = { most = counters_on("loyalty", itself) } },
  },
}

card "Nissa, Steward of Elements" {
  enters_with_counters("loyalty", X),
  activated "foresee" { loyalty = 2, effect = scry(2) },
  activated "call" {
    loyalty = 0,
    effect = dig(1, { filter = within_reach, to = "battlefield", rest = "top" }),
  },
  activated "awaken" {
    loyalty = -6,
    effect = {
      untap(target({ type = "land", controller = "you" }, { up_to = 2 })),
      change(ELEMENTAL, targeted()),
    },
  },
}
