-- Who controls the lands that a creature with landwalk needs. The game does not hold people's lands.

local describe = require "scripts.words.describe"
local word = require "scripts.words.word"

local landwalk = {}

local YES, NOT_YET, NEVER = "Yes", "Not yet", "None in the deck"

---@param land Filter
---@return string
local function noun_of(land)
  return describe.count(1, describe.filter(land))
end

---@param game Game
---@param player Player
---@param land Filter
---@return boolean
function landwalk.is_known(game, player, land)
  return game:recall(player, "has " .. noun_of(land)) == YES
    or game:count(word.with(land, { controller = player })) > 0
end

---Asks a person. Only "not yet" is asked again, after their next turn.
---@param game Game
---@param player Player
---@param land Filter
function landwalk.ask(game, player, land)
  local key, stale = "has " .. noun_of(land), ("%s %d"):format(NOT_YET, player.last_turn)
  local said = game:recall(player, key)
  local has_said = said == YES or said == NEVER or said == stale
  if player.bot or game.boards_known or has_said then
    return
  end
  local question = ("Does %s control %s?"):format(player.name, noun_of(land))
  local answer = game:ask_word(player, question, { YES, NOT_YET, NEVER })
  game:remember(player, key, answer == NOT_YET and stale or answer)
end

return landwalk
