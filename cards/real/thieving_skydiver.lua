local kicks = times_paid "kicker"
local loot = target { type = "artifact", mana_value = { most = kicks } }

card "Thieving Skydiver" {
  keywords = { "flying" },
  keyword("multikicker", "1"),
  triggered "swoop" {
    on = "enters",
    provided = at_least(kicks, 1),
    effect = { gain_control(loot), attach(itself, such(targeted(), { subtype = "Equipment" })) },
  },
}
