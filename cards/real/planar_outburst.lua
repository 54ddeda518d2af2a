local ELEMENTAL =
  { types = "creature", subtypes = "Elemental", base_power = 0, base_toughness = 0, gain = "haste" }
local sweep = destroy(each { type = "creature", not_type = "land" })

card "Planar Outburst" {
  effect = sweep,
  way "awaken" {
    cost = "5WWW",
    effect = {
      sweep,
      add_counter("+1/+1", 4, target { type = "land", controller = "you" }),
      change(ELEMENTAL, targeted(), "forever"),
    },
  },
}
