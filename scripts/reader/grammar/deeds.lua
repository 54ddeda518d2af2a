-- What players do with their cards and their life.

local Said = require "scripts.reader.said"

---The doer as a word's last argument, which is left out for "you".
---@param said Said
---@return Things?
local function doer(said)
  return said.doer ~= you and said.doer or nil
end

---@param make fun(count: Number, whom: Things?): Effect
---@return fun(said: Said, count: Number): Effect
local function done(make)
  return function(said, count)
    return make(count, doer(said))
  end
end

---@param make fun(count: Number, whom: Things?): Effect
---@return fun(said: Said, count: Number): Effect
local function leaving_cards(make)
  return function(said, count)
    Said.result(said, "card", count ~= 1)
    return make(count, doer(said))
  end
end

---@param rounding integer What is added before it is halved.
---@return fun(said: Said): Effect
local function losing_half(rounding)
  return function(said)
    local life = life_of(said.each and current or said.doer)
    said.amount = so_much
    return lose_life(times(0.5, rounding > 0 and plus(life, rounding) or life), doer(said))
  end
end

---@type Topic
return {
  deed = {
    ["draw(s) <cards>"] = done(draw),
    ["discard(s) <cards>"] = leaving_cards(discard),
    ["discard(s) (<own> hand | all the cards in <own> hand)"] = function(said)
      Said.result(said, "card", true)
      return discard_hand(doer(said))
    end,
    ["mill(s) <cards>"] = leaving_cards(mill),
    ["gain(s) <life>"] = done(gain_life),
    ["lose(s) <life>"] = function(said, amount)
      said.amount = amount == that_much and that_much or so_much
      return lose_life(amount, doer(said))
    end,
    ["lose(s) half <own> life , rounded up"] = losing_half(1),
    ["lose(s) half <own> life , rounded down"] = losing_half(0),
    ["pay(s) <life>"] = done(lose_life),
    ["pay(s) <mana_cost>"] = function(said, cost)
      return not cost:find("X") and pay(cost, doer(said))
        or cost == "{X}" and said.has_x and pay(X, doer(said))
        or nil
    end,
    ["get(s) <count> poison counter(s)"] = done(poison),
    ["may play <count> additional land(s) this turn | may play up to <count> additional lands this turn"] = function(
      said,
      count,
      most
    )
      return allow_lands(count or most, doer(said))
    end,
    ["choose(s) a creature type"] = function(said)
      return said.doer == you and choose_word "type" or nil
    end,
    ["choose(s) a color [other than <color>]"] = function(said, but)
      return said.doer == you and choose_word("color", but) or nil
    end,
  },
}
