-- How near a player is to losing by something other than life.

local linked = require "scripts.linked"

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

---Whether these attackers would kill a player, by life, poison or commander damage.
---@param player Player
---@param attackers Object[]
---@return boolean
function losing.is_lethal(player, attackers)
  local life, poison_room, commander_rooms = player.life, losing.poison_room(player), {}
  for _, attacker in ipairs(attackers) do
    local damage = attacker.attacked_planeswalker and 0 or attacker.visible_power
    if attacker:has("infect") then
      poison_room = poison_room - damage
    else
      life = life - damage
    end
    if attacker.commander then
      local commander = linked.whole(attacker)
      local room = (commander_rooms[commander] or losing.commander_room(player, commander)) - damage
      if room <= 0 then
        return true
      end
      commander_rooms[commander] = room
    end
  end
  return life <= 0 or poison_room <= 0
end

return losing
