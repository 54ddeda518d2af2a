local define = require "scripts.words.define"

local cheaper = { not_type = "land", mana_value = { most = plus(that_much, -1) } }

local show = define.effect "show" {
  is_constant = true,
  says = "it is revealed",
  run = function(scope)
    for _, card in ipairs(scope.those) do
      scope.game:note(("%s reveals %s."):format(scope.you.name, card.name))
    end
  end,
  weigh = function() end,
}

card "Rashmi, Eternities Crafter" {
  triggered "craft" {
    on = "cast",
    subject = "any",
    player = "you",
    when = at_least(1, this_turn "spells_cast"),
    effect = { look_at(1), show, if_done(cast_free(such(those, cheaper)), nil, move(those, "hand")) },
  },
}
