local BEARER = { attached = true }
local is_lucky = either(at_least(rolled, plus(that_much, 1)), at_least(rolled, 12))

card "Sword of Hours" {
  triggered "grow" { on = "attacks", subject = BEARER, effect = add_counter("+1/+1", 1, that_object) },
  triggered "gamble" {
    on = "damage",
    subject = BEARER,
    frequency = "together",
    when = event_has("cause", "combat"),
    effect = {
      roll(12),
      given(is_lucky, add_counter("+1/+1", counters_on("+1/+1", that_object), that_object)),
    },
  },
  keyword("equip", "2"),
}
