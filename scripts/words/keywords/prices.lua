-- The keywords that change what a spell costs, or where it is cast from.

local priced = require "scripts.words.priced"
local word = require "scripts.words.word"

local keywords = {}

---@param name string
---@param fields table
---@return fun(price: Price): Part
local function for_another_price(name, fields)
  return function(price)
    return way(name)(priced(price, fields))
  end
end

keywords.flashback = for_another_price("flashback", { from = "graveyard", afterwards = "exile" })
keywords.escape = for_another_price("escape", { from = "graveyard" })

---@param price Price
---@return Part
function keywords.spectacle(price)
  return way "spectacle"(priced(price, { allowed = at_least(this_turn("life_lost", each_opponent), 1) }))
end

---@return Part
function keywords.retrace()
  return way "retrace" { from = "graveyard", costs = { { discard = { type = "land" } } } }
end

keywords["jump-start"] = function()
  return way "jump-start" { from = "graveyard", afterwards = "exile", costs = { { discard = {} } } }
end

---@param price Price
---@return Part[]
function keywords.evoke(price)
  return {
    way "evoke"(priced(price, {})),
    triggered "evoke" { on = "enters", when = cast_with "evoke", effect = sacrifice(itself) },
  }
end

---@param price Price
---@return Part[]
function keywords.dash(price)
  local effect = {
    change({ gain = "haste" }, itself, "forever"),
    later({ on = "end" }, given(is_in(itself, "battlefield"), bounce(itself))),
  }
  return {
    way "dash"(priced(price, {})),
    triggered "dash" { on = "enters", when = cast_with "dash", effect = effect },
  }
end

---Only a player with a legendary creature or planeswalker may cast it (CR 205.4e).
keywords["legendary spell"] = function()
  local legends = each { type = "legendary", any_type = "creature planeswalker", controller = "you" }
  return replacement "legendary spell" { of = "may cast", when = at_least(0, number_of(legends)), instead = {} }
end

---@param counted Filter
---@return Part
function keywords.affinity(counted)
  local mine = number_of(each(word.with(counted, { controller = "you" })))
  return replacement "affinity" { of = "price", amount = plus(that_much, times(-1, mine)) }
end

return keywords
