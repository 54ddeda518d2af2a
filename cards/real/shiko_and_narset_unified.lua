local define = require "scripts.words.define"
local list = require "scripts.list"

local SPELLS = this_turn "spells_cast"

local is_aimed = define.condition "is_aimed" {
  is_constant = true,
  says = "it targets a permanent or a player",
  run = function(scope)
    return list.any(scope.event.object.targets, function(aim)
      return aim.is_player or aim.zone == "battlefield"
    end)
  end,
}

card "Shiko and Narset, Unified" {
  keywords = { "flying", "vigilance" },
  triggered "flurry" {
    on = "cast",
    subject = "any",
    player = "you",
    when = both(at_least(SPELLS, 2), at_least(2, SPELLS)),
    effect = given(is_aimed, copy_spell(that_object), draw(1)),
  },
}
