-- A loop that a player may go on with must be ended by that player (CR 732.2).

local memory = require "scripts.memory"

local loops = {}

---How often in one turn the bot takes what one card offers.
local MOST_TAKEN = 40

---Counts one more offer of a card's that the bot wants, and says whether it takes it.
---@param game Game
---@param bot Player
---@param card Object
---@return boolean
function loops.goes_on(game, bot, card)
  -- By name, as the loop may take the card away and bring it back.
  local key = "offers of " .. card.name
  memory.add(game, bot, key, 1)
  local offers = memory.tally(game, bot, key)
  if offers == MOST_TAKEN + 1 then
    local sentence = "It has taken what %s offers %d times in this turn, and stops there."
    game:explain(bot, "enough", sentence:format(card.label, MOST_TAKEN))
  end
  return offers <= MOST_TAKEN
end

return loops
