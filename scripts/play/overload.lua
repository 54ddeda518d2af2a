-- The bot overloads a spell when its leftover mana covers the difference.

local tactics = require "scripts.tactics"

local overload = {}

---Call it once the card is cast, before it resolves.
---@param game Game
---@param card Object
---@param leftover integer The mana that no other spell of this turn needs.
function overload.if_covered(game, card, leftover)
  local cost = tactics.of(card).overload
  if not cost or card.zone ~= "stack" then
    return
  end
  local difference = math.max(0, card:price_of(cost) - card.price)
  if difference <= leftover and game:pay(card.controller, difference) then
    game:remember(card, "overloaded", true)
    local why = "Its leftover mana (%d) covers the %d more that overloading %s costs."
    game:explain(card.controller, "overload", why:format(leftover, difference, card.name))
  end
end

return overload
