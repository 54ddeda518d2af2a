-- How near a player is to losing by something other than life.

local losing = {}

local FATAL_POISON = 10 -- CR 104.3d
local FATAL_COMMANDER_DAMAGE = 21 -- CR 903.10a

---How much more poison would put a player out.
---@param player Player
---@return integer
function losing.poison_room(player)
  return FATAL_POISON - player.poison
end

---How much more combat damage from a commander would put a player out.
---@param player Player
---@param commander Object
---@return integer
function losing.commander_room(player, commander)
  return FATAL_COMMANDER_DAMAGE - player:commander_damage(commander)
end

return losing
