local SWEPT = { any_type = "artifact enchantment" }
local THEIRS = { any_type = "artifact enchantment", controller = "opponent" }

card "Dismantling Wave" {
  effect = destroy(target(THEIRS, { one_each = true, up_to = number_of(each_opponent) })),
  keyword("cycling", "6WW"),
  triggered "cycled" { on = "activates", when = event_has("cause", "cycling"), effect = destroy(each(SWEPT)) },
}
