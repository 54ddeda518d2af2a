-- A squad is creatures that are given one order together. It is a single creature, except on a crowded board.

local taxes_ = require "scripts.attack.tax"
local list = require "scripts.list"
local raider = require "scripts.sharp.raider"

local squads = {}

---Creatures with the same choices are split into no more squads than this.
local MOST_SQUADS = 12

---@class Squad
---@field creatures Object[]
---@field choices Player[] Whom it may attack, the lowest life first.
---@field default Player|false Whom it attacks if it must attack and has no better order.
---@field myriad boolean Whether any of it makes tokens.

---For each squad in turn, the player that it attacks, or false.
---@alias Orders (Player|false)[]

---@param seen Survey
---@param creature Object
---@return Player[] choices
---@return Player|false default
local function options(seen, creature)
  local choices = list.filter(list.ascending(creature.defenders, "life"), function(player)
    return taxes_.due(seen.bot, player) <= seen.funds
  end)
  local free = creature.must_attack
    and list.find(choices, function(player)
      return taxes_.due(seen.bot, player) == 0
    end)
  return choices, free or false
end

---Sorts creatures that can attack into squads, the greatest power first.
---@param seen Survey
---@param creatures Object[]
---@return Squad[]
function squads.of(seen, creatures)
  local kinds, by_key = {}, {}
  for _, creature in ipairs(list.descending(creatures, "visible_power")) do
    local choices, default = options(seen, creature)
    local key = default and "must" or "may"
    for _, player in ipairs(choices) do
      key = key .. player.id
    end
    if not by_key[key] then
      by_key[key] = { creatures = {}, choices = choices, default = default }
      kinds[#kinds + 1] = by_key[key]
    end
    table.insert(by_key[key].creatures, creature)
  end

  local all = {}
  for _, kind in ipairs(kinds) do
    local size = math.ceil(#kind.creatures / MOST_SQUADS)
    for place, creature in ipairs(kind.creatures) do
      if (place - 1) % size == 0 then
        all[#all + 1] = { creatures = {}, choices = kind.choices, default = kind.default, myriad = false }
      end
      local squad = all[#all]
      table.insert(squad.creatures, creature)
      squad.myriad = squad.myriad or raider.myriad_tokens(creature) > 0
    end
  end
  return all
end

return squads
