-- Whether the bot can pay to target something. Ward asks nothing of its own controller (CR 702.21a).

local Ledger = require "scripts.judgement.ledger"

local ward = {}

---The mana that it costs the bot to target something.
---@param bot Player
---@param target Target
---@return integer
function ward.price(bot, target)
  local price = target.is_player and 0 or target.ward
  return price > 0 and target.controller ~= bot and price or 0
end

---Whether a ward asks for more mana than `funds`, or more life than the bot would give.
---@param bot Player
---@param target Target
---@param funds integer
---@return boolean
function ward.is_too_dear(bot, target, funds)
  local life = target.is_player and 0 or target.ward_life
  return ward.price(bot, target) > funds
    or (life > 0 and target.controller ~= bot and bot.life - life < Ledger.LEAST_LIFE)
end

return ward
