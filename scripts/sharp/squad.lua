-- A squad is creatures that are given one order together. It is a single creature, except on a crowded board.

local Attacker = require "scripts.sharp.attacker"
local list = require "scripts.list"
local tax = require "scripts.attack.tax"

---The player that a squad attacks, or false if it stays home.
---@alias Order Player|false

---@class Squad
---@field creatures Object[]
---@field choices Player[] Whom it may attack, the lowest life first.
---@field default Order What it does with no better order: it stays home, unless it must attack.
---@field myriad? boolean Whether any of it makes tokens.

local Squad = {}

---Creatures with the same choices are split into no more squads than this.
local MOST_SQUADS = 12

---@param survey Survey
---@param creature Object
---@return Player[] choices
---@return Order default
local function options(survey, creature)
  local choices = list.filter(list.ascending(creature.defenders, "life"), function(player)
    return tax.due(survey.bot, player) <= survey.funds
      and (creature.must_attack or not tax.is_out_of_reach(player))
  end)
  local untaxed = creature.must_attack
    and list.find(choices, function(player)
      return tax.due(survey.bot, player) == 0
    end)
  return choices, untaxed or false
end

---One squad for each set of options, the greatest power first.
---@param survey Survey
---@param creatures Object[]
---@return Squad[]
local function by_options(survey, creatures)
  local groups, by_key = {}, {}
  for _, creature in ipairs(list.descending(creatures, "visible_power")) do
    local choices, default = options(survey, creature)
    local key = default and "must" or "may"
    for _, player in ipairs(choices) do
      key = key .. player.id
    end
    if not by_key[key] then
      by_key[key] = { creatures = {}, choices = choices, default = default }
      table.insert(groups, by_key[key])
    end
    table.insert(by_key[key].creatures, creature)
  end
  return groups
end

---@param creature Object
---@return boolean
local function makes_tokens(creature)
  return Attacker.myriad_tokens(creature) > 0
end

---Sorts creatures that can attack into squads.
---@param survey Survey
---@param creatures Object[]
---@return Squad[]
function Squad.all(survey, creatures)
  local squads = {}
  for _, group in ipairs(by_options(survey, creatures)) do
    local count = #group.creatures
    local size = math.ceil(count / MOST_SQUADS)
    for first = 1, count, size do
      local members = { table.unpack(group.creatures, first, math.min(first + size - 1, count)) }
      local myriad = list.any(members, makes_tokens)
      table.insert(
        squads,
        { creatures = members, choices = group.choices, default = group.default, myriad = myriad }
      )
    end
  end
  return squads
end

---Whether a squad may be given an order.
---@param squad Squad
---@param order Order
---@return boolean
function Squad.may_follow(squad, order)
  if order then
    return list.has(squad.choices, order)
  end
  return not squad.default
end

return Squad
