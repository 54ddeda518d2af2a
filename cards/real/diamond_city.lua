local Scope = require "scripts.words.scope"
local define = require "scripts.words.define"

---The bot would rather have the counter on a creature, so it counts this as no loss.
local give_up_shield = define.effect "give_up_shield" {
  is_constant = true,
  says = "take a shield counter off this card",
  run = function(scope)
    Scope.run(scope, remove_counter("shield", 1, itself))
  end,
  weigh = function() end,
}

card "Diamond City" {
  enters_with_counters("shield", 1),
  activated "mana" { tap = true, adds = "C" },
  activated "shelter" {
    tap = true,
    allowed = at_least(this_turn "creatures_entered", 2),
    effect = given(
      fits(itself, { counter = "shield" }),
      { give_up_shield, add_counter("shield", 1, target { type = "creature" }) }
    ),
  },
}
