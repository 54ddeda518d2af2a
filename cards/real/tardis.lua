-- Planeswalking is for Planechase, and does nothing in Commander.

local cheaper = { not_type = "land", mana_value = { most = plus(mana_value_of(awaited), -1) } }
local cascading = {
  reveal_until(cheaper, { to = "exile" }),
  if_done(cast_free(those), nil, move(those, "library", { bottom = true })),
}

card "TARDIS" {
  keywords = { "flying" },
  triggered "travel" {
    on = "attacks",
    provided = at_least(number_of(each { controller = "you", subtype = "Time Lord" }), 1),
    effect = later({ on = "cast", player = you, this_turn = true }, cascading),
  },
  keyword("crew", 2),
}
