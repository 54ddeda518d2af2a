-- Finds the ways to share out the bot's creatures so that one or more opponents cannot live.

local Lane = require "scripts.sharp.lane"
local Plan = require "scripts.sharp.plan"
local Squad = require "scripts.sharp.squad"
local list = require "scripts.list"

local kills = {}

---The search leaves this share of the effort for improving on what it finds.
local RESERVE = 0.5

---@class Hunt
---@field outlook Outlook
---@field orders Order[] Those given so far.
---@field taken table<integer, boolean> The places of the squads that already hunt someone.
---@field reserve number The effort that it must leave.
---@field found fun(orders: Order[])

---@param prey Lane
---@param orders Order[]
---@return boolean
local function is_lethal(prey, orders)
  return Plan.is_lethal(Lane.blocks(prey, orders))
end

---Whether the squad at a place is free, and may attack the prey.
---@param hunt Hunt
---@param prey Lane
---@param place integer
---@return boolean
local function may_join(hunt, prey, place)
  return not hunt.taken[place] and Squad.may_follow(hunt.outlook.squads[place], prey.player)
end

---Whether it would kill to send every free squad from this place on as well.
---@param hunt Hunt
---@param prey Lane
---@param from integer
---@return boolean
local function is_in_reach(hunt, prey, from)
  local orders = list.copy(hunt.orders)
  for place = from, #orders do
    if may_join(hunt, prey, place) then
      orders[place] = prey.player
    end
  end
  return is_lethal(prey, orders)
end

---Tries each party that kills the first of the lanes, and with each goes on to the rest. With no effort to spare, it
---still follows the first such party to the end.
---@param hunt Hunt
---@param lanes Lane[]
---@param from integer The first squad that may still join.
local function pursue(hunt, lanes, from)
  local prey, orders = lanes[1], hunt.orders
  if not prey then
    return
  elseif is_lethal(prey, orders) then
    hunt.found(list.copy(orders))
    return pursue(hunt, list.without(lanes, prey), 1)
  elseif from == 1 and not is_in_reach(hunt, prey, 1) then
    return pursue(hunt, list.without(lanes, prey), 1)
  end
  for place = from, #orders do
    if may_join(hunt, prey, place) then
      local before = orders[place]
      orders[place], hunt.taken[place] = prey.player, true
      pursue(hunt, lanes, place + 1)
      orders[place], hunt.taken[place] = before, false
      if hunt.outlook.survey.effort < hunt.reserve or not is_in_reach(hunt, prey, place + 1) then
        return
      end
    end
  end
end

---Calls `found` with each set of orders that kills.
---@param outlook Outlook
---@param orders Order[] What the squads do that are not needed.
---@param found fun(orders: Order[])
function kills.each(outlook, orders, found)
  local survey = outlook.survey
  local hunt = { outlook = outlook, orders = list.copy(orders), taken = {}, reserve = 0, found = found }
  local lanes = list.filter(outlook.lanes, function(lane)
    return is_in_reach(hunt, lane, 1)
  end)
  -- Each takes a turn at being hunted first, with an equal share of the effort.
  local share = (1 - RESERVE) * math.max(survey.effort, 0) / #lanes
  for _ = 1, #lanes do
    hunt.reserve = survey.effort - share
    pursue(hunt, lanes, 1)
    if survey.effort <= 0 then
      return
    end
    table.insert(lanes, table.remove(lanes, 1))
  end
end

return kills
