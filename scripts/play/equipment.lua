-- After casting, the bot spends what is left on attaching its Equipment.

local list = require "scripts.list"
local memory = require "scripts.memory"
local targeting = require "scripts.targeting"

local equipment = {}

local EQUIPMENT = { subtype = "Equipment" }

---@param game Game
---@param bot Player
---@param item Object
---@return ActivatedAbility?
local function useful_equip(game, bot, item)
  if item.controller ~= bot or item.attached_to or item:has("cant-activate") then
    return nil
  end
  return list.find(item.abilities, function(ability)
    return ability.hints.equips
      and bot:can_pay(ability.cost)
      and targeting.is_useful(game, bot, item, ability, ability.price)
  end)
end

---Activates one equip ability, if any is of use. Each is tried once a turn, as it may be countered.
---@param game Game
---@param bot Player
---@return boolean acted
function equipment.attach_one(game, bot)
  for _, item in ipairs(game:find(EQUIPMENT)) do
    local ability = useful_equip(game, bot, item)
    if ability and memory.first_time(game, item, "equipped") then
      game:activate(bot, item, ability.id)
      return true
    end
  end
  return false
end

return equipment
