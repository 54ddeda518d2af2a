-- Spare mana turns the bot's face-down permanents face up.

local Scope = require "scripts.words.scope"
local list = require "scripts.list"
local targets = require "scripts.judgement.targets"

local face_down = {}

---One that does something as it is turned up waits until that is useful, and one that would die stays down.
---@param game Game
---@param bot Player
---@param card Object
---@return boolean
local function is_worth_showing(game, bot, card)
  local front = card.front --[[@as Script?]]
  local parts = front and front.parts or {}
  local surprises = list.filter(parts, function(part)
    return part.on == "turns up" and not part.subject and part.id ~= "megamorph"
  end)
  if #surprises > 0 then
    local scope = Scope.new(game, card, { controller = bot, player = bot, object = card })
    return list.sum(surprises, function(part)
      return targets.outlook(scope, part).value
    end) > 0
  end
  return (card.front_toughness or 1) + card:counters("+1/+1") > 0
    or list.any(parts, function(part)
      return part.base_toughness
    end)
end

---@param game Game
---@param bot Player
---@return boolean has_turned
function face_down.turn_one_up(game, bot)
  local card = list.find(game:find { face_down = true, controller = bot, distinct = true }, function(card)
    return card.turning_price ~= nil and is_worth_showing(game, bot, card)
  end)
  if card then
    game:explain(bot, "face-up", "It has the mana to spare to turn a card face up.")
    game:turn_up(card, true)
  end
  return card ~= nil
end

return face_down
