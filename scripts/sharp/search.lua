-- Looks for the best attack. It starts from a few plain ideas, and changes one order at a time while that helps.

local Outlook = require "scripts.sharp.outlook"
local Squad = require "scripts.sharp.squad"
local kills = require "scripts.sharp.kills"
local list = require "scripts.list"
local worth = require "scripts.sharp.worth"

local search = {}

---Only this many of the best starts are improved on.
local CLIMBS = 2

---@param best Forecast
---@param tried Forecast?
---@return Forecast
local function better(best, tried)
  return tried and tried.score > best.score + worth.ROUNDING and tried or best
end

---Foresees giving one order to every squad that may follow it.
---@param outlook Outlook
---@param order Order
---@return Forecast?
local function all_alike(outlook, order)
  local orders = {}
  for place, squad in ipairs(outlook.squads) do
    orders[place] = Squad.may_follow(squad, order) and order or squad.default
  end
  return Outlook.forecast(outlook, orders)
end

---The better of an attack and the same with some orders changed.
---@param outlook Outlook
---@param best Forecast
---@param changes table<integer, Order> By the squad's place.
---@return Forecast
local function try(outlook, best, changes)
  if outlook.survey.effort <= 0 then
    return best
  end
  local orders = list.copy(best.orders)
  for place, order in pairs(changes) do
    if order == orders[place] or not Squad.may_follow(outlook.squads[place], order) then
      return best
    end
    orders[place] = order
  end
  return better(best, Outlook.forecast(outlook, orders))
end

---Gives each squad in turn its best order.
---@param outlook Outlook
---@param best Forecast
---@return Forecast
local function reorder(outlook, best)
  for place, squad in ipairs(outlook.squads) do
    best = try(outlook, best, { [place] = false })
    for _, player in ipairs(squad.choices) do
      best = try(outlook, best, { [place] = player })
    end
  end
  return best
end

---First lets pairs of squads change places, as when another could be the one that stays home.
---@param outlook Outlook
---@param best Forecast
---@return Forecast
local function swap_and_reorder(outlook, best)
  for first = 1, #best.orders do
    for second = first + 1, #best.orders do
      best = try(outlook, best, { [first] = best.orders[second], [second] = best.orders[first] })
    end
  end
  return reorder(outlook, best)
end

---Repeats a step until it changes nothing.
---@param outlook Outlook
---@param best Forecast
---@param step fun(outlook: Outlook, best: Forecast): Forecast
---@return Forecast
local function climb(outlook, best, step)
  repeat
    local before = best
    best = step(outlook, best)
  until best == before
  return best
end

---The attacks to start from, the best first. Some work only in numbers, and no single change leads to them.
---@param outlook Outlook
---@param cautious Forecast With all at home that may be.
---@return Forecast[]
local function starts(outlook, cautious)
  local deadliest = cautious
  kills.each(outlook, cautious.orders, function(orders)
    deadliest = better(deadliest, Outlook.forecast(outlook, orders))
  end)
  local all_out = list.map(outlook.lanes, function(lane)
    return all_alike(outlook, lane.player)
  end)
  local plain = deadliest == cautious and { cautious } or { deadliest, cautious }
  return list.descending(list.join(plain, all_out), "score")
end

---@param outlook Outlook
---@return Forecast
function search.best(outlook)
  local best = assert(all_alike(outlook, false))
  local ranked = starts(outlook, best)
  for rank = 1, math.min(#ranked, CLIMBS) do
    best = better(best, climb(outlook, ranked[rank], reorder))
  end
  return climb(outlook, best, swap_and_reorder)
end

return search
