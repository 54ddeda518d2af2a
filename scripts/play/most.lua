-- `play = most`: as many cards as it can afford.

local hand = require "scripts.play.hand"
local list = require "scripts.list"

---The search for the best set. It meets sets in rank, so only a strictly better one replaces the best.
---@class SetSearch
---@field ranked Castable[]
---@field purse Purse
---@field cheapest_first integer[] The places in `ranked`.
---@field plan Castable[] The set that it is looking at.
---@field best Castable[]
---@field best_spent integer

---How many cards from this place on could be added, if colour did not matter.
---@param search SetSearch
---@param from integer
---@param funds integer
---@return integer
local function room(search, from, funds)
  local count = 0
  for _, place in ipairs(search.cheapest_first) do
    if place >= from then
      funds = funds - search.ranked[place].price
      if funds < 0 then
        break
      end
      count = count + 1
    end
  end
  return count
end

---Whether adding cards from this place on could still beat the best set.
---@param search SetSearch
---@param from integer
---@param spent integer
---@return boolean
local function is_promising(search, from, spent)
  local funds = search.purse.funds
  local largest = #search.plan + room(search, from, funds - spent)
  return largest > #search.best or (largest == #search.best and search.best_spent < funds)
end

---Whether a card of the same cost was tried in its stead. It could do nothing that that one could not.
---@param search SetSearch
---@param from integer
---@param place integer
---@return boolean
local function repeats(search, from, place)
  local spell = search.ranked[place]
  for earlier = from, place - 1 do
    local other = search.ranked[earlier]
    if other.price == spell.price and (not search.purse.colored or other.card.cost == spell.card.cost) then
      return true
    end
  end
  return false
end

---Tries each way to add cards from this place on.
---@param search SetSearch
---@param from integer
---@param spent integer
local function extend(search, from, spent)
  local plan = search.plan
  if #plan > #search.best or (#plan == #search.best and spent > search.best_spent) then
    search.best, search.best_spent = list.copy(plan), spent
  end
  for place = from, #search.ranked do
    local total = spent + search.ranked[place].price
    if total <= search.purse.funds and not repeats(search, from, place) then
      if not is_promising(search, place, spent) then
        return
      end
      plan[#plan + 1] = search.ranked[place]
      if hand.affords(search.purse, plan, total) then
        extend(search, place + 1, total)
      end
      plan[#plan] = nil
    end
  end
end

---The largest affordable set; of those, the one that spends most; of those, the first in rank.
---@param ranked Castable[]
---@param purse Purse
---@return Castable[]
local function largest_set(ranked, purse)
  if hand.affords(purse, ranked, list.sum(ranked, "price")) then
    return ranked
  end
  local places = {}
  for place = 1, #ranked do
    places[place] = place
  end
  table.sort(places, function(a, b)
    return ranked[a].price < ranked[b].price
  end)
  local search =
    { ranked = ranked, purse = purse, cheapest_first = places, plan = {}, best = {}, best_spent = 0 }
  extend(search, 1, 0)
  return search.best
end

---@type Preference
local most = {
  id = "most",
  plan = largest_set,
  says = function(spell, plan, purse)
    if #plan > 1 then
      return ("Its %d mana stretches to %d cards, and no further."):format(purse.funds, #plan)
    end
    local sentence = "No two of its cards fit in its %d mana, and this one spends the most (%d)."
    return sentence:format(purse.funds, spell.price)
  end,
}

play_method "most" {
  help = "It holds a hand, and casts as many cards as it can afford.",
  hand.rules(function()
    return most
  end),
}

return most
