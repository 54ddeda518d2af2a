-- `play = highest`: the affordable card of highest mana value, again and again.

local hand = require "scripts.play.hand"

---@type Preference
local highest = {
  id = "highest",
  plan = function(ranked, purse)
    local plan, spent = {}, 0
    for _, spell in ipairs(ranked) do
      plan[#plan + 1] = spell
      if hand.affords(purse, plan, spent + spell.price) then
        spent = spent + spell.price
      else
        plan[#plan] = nil
      end
    end
    return plan
  end,
  says = function(spell, plan, purse)
    if spell.x_count > 0 then
      return ("An X spell goes last and takes what is left of its %d mana."):format(purse.funds)
    end
    local but = spell == plan[1] and "" or ", with an X spell still to come"
    local sentence = "Mana value %d is the highest that its %d mana can pay for%s."
    return sentence:format(spell.mana_value, purse.funds, but)
  end,
}

play_method "highest" {
  help = "It holds a hand, casts the affordable card of highest mana value, and repeats.",
  hand.rules(function()
    return highest
  end),
}

return highest
