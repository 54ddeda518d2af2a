-- A card that may be cast right now, as something resolves: whether the bot wants to, and how.

local list = require "scripts.list"
local weighed = require "scripts.play.weighed"

local offers = {}

---The most useful way to cast a card by a permit, which is withdrawn again.
---@param game Game
---@param bot Player
---@param card Object
---@param permit Permit
---@return Castable?
local function best_way(game, bot, card, permit)
  game:permit(card, permit)
  local ways = list.filter(bot:spells(nil, true, card), function(spell)
    ---@cast spell Castable
    spell.price = spell.price + spell.x_count
    return not weighed.is_a_leave(spell) and weighed.is_useful(game, bot, spell)
  end)
  local best = weighed.one_way_each(ways)[1]
  game:permit(card, nil)
  return best
end

---Whether it would cast the card.
---@param game Game
---@param bot Player
---@param card Object
---@param permit Permit
---@return boolean
function offers.is_welcome(game, bot, card, permit)
  return best_way(game, bot, card, permit) ~= nil
end

---Casts the card, if it has a use for it.
---@param game Game
---@param bot Player
---@param card Object
---@param permit Permit
---@param id string
---@param why string
---@return boolean is_cast
function offers.take(game, bot, card, permit, id, why)
  local spell = best_way(game, bot, card, permit)
  local how = spell and weighed.confirmed(game, bot, spell)
  if how then
    game:permit(card, permit)
    game:cast(card, how, id, why)
  end
  return how ~= nil
end

return offers
