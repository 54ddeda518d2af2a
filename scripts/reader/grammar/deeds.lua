-- What players do with their cards and their life.

local Said = require "scripts.reader.said"
local phrase = require "scripts.reader.phrase"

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

---@param said Said
---@param count Number
---@param kind Kind
---@param up_to? boolean
---@return Effect?
local function discarding(said, count, kind, up_to)
  Said.result(said, "card", count ~= 1)
  local is_own = said.doer == you and kind.form == "card"
  return is_own and discard_cards(some(count, cards_in("hand", kind.filter), up_to)) or nil
end

---@type Topic
return {
  deed = {
    ["draw(s) <cards>"] = function(said, count)
      said.amount = said.amount ~= so_much and said.amount or nil
      said.drawn = type(count) ~= "table" and count or nil
      return draw(count, doer(said))
    end,
    ["draw(s) cards and lose(s) life equal to <quantity>"] = function(said, number)
      return { set_x(number), draw(X, doer(said)), lose_life(X, doer(said)) }
    end,
    ["gain(s) life and draw(s) cards equal to <quantity>"] = function(said, number)
      return { set_x(number), gain_life(X, doer(said)), draw(X, doer(said)) }
    end,
    ["discard (up to <several> | any number of | one or more) <bare_kind>"] = function(said, most, kind)
      return discarding(said, most or phrase.ANY_NUMBER, kind, true)
    end,
    ["discard <count> <bare_kind>"] = function(said, count, kind)
      return next(kind.filter) and discarding(said, count, kind) or nil
    end,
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
      local rest, xs = cost:gsub("{X}", "")
      if xs == 0 then
        return pay(cost, doer(said))
      elseif
        xs == 1
        and said.chooser == you
        and said.doer == you
        and not said.card.text:find("where X is")
      then
        return pay_x(rest)
      end
      return cost == "{X}" and pay(X, doer(said)) or nil
    end,
    ["pay(s) <mana_cost> for each <counted>"] = function(said, cost, count)
      return not cost:find("X") and pay(cost, doer(said), count) or nil
    end,
    ["pay {x} , where x is less than or equal to <quantity>"] = function(said, most)
      return said.doer == you and pay_x("", most) or nil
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
