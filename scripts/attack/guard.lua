-- The guard, which spares the player with the lowest life and no blockers.

local Front = require "scripts.attack.front"
local list = require "scripts.list"

local guard = {}

---@param front Front
---@param player Player
---@return boolean
local function has_strictly_lowest_life(front, player)
  local players = front.players
  return #players > 1 and player == Front.lowest(front) and player.life < players[#players - 1].life
end

---An attack on another player lifts it, unless the table chose the kinder reading.
---@param front Front
---@param player Player
---@return boolean
local function is_lifted(front, player)
  local another_is_attacked = list.any(front.players, function(other)
    return other ~= player and front.attacked[other]
  end)
  return another_is_attacked and front.bot.rules.lowest_life_guard ~= "last_resort"
end

---Whether a player is guarded against a creature.
---@param front Front
---@param candidate Candidate
---@param player Player
---@return boolean
function guard.spares(front, candidate, player)
  return #Front.blockers(candidate, player) == 0
    and has_strictly_lowest_life(front, player)
    and not is_lifted(front, player)
end

return guard
