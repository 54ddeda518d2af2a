-- Real cards can double their tokens at every land, which no table could follow.

local memory = require "scripts.memory"

local MOST_TOKENS = 250

---@param game Game
---@param player Player
---@param event GameEvent
---@return integer
local function tokens_that_fit(game, player, event)
  if player.rules.mana ~= "lands" then
    return event.amount
  end
  local room = math.max(0, MOST_TOKENS - game:count { token = true, controller = player })
  if event.amount > room and memory.first_time(game, player, "had too many tokens") then
    game:note(("%s gets no tokens beyond the limit of %d."):format(player.name, MOST_TOKENS))
  end
  return math.min(event.amount, room)
end

return instead("creates", tokens_that_fit)
