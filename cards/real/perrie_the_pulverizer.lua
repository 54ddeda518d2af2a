local define = require "scripts.words.define"
local list = require "scripts.list"

local kinds_of_counter = define.number "kinds_of_counter" {
  is_constant = true,
  says = "the count of kinds of counter on its side's permanents",
  run = function(scope)
    local kinds = {}
    for _, permanent in ipairs(scope.you.permanents) do
      kinds = list.join(kinds, permanent.counter_kinds)
    end
    return #list.once(kinds)
  end,
}

card "Perrie, the Pulverizer" {
  triggered "shield" { on = "enters", effect = add_counter("shield", 1, target { type = "creature" }) },
  triggered "pulverize" {
    on = "attacks",
    effect = change(
      { power = kinds_of_counter, toughness = kinds_of_counter, gain = "trample" },
      target { type = "creature", controller = "you" }
    ),
  },
}
