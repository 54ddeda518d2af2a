-- Dice, coins, and what is picked at random.

local Said = require "scripts.reader.said"
local phrase = require "scripts.reader.phrase"
local steps = require "scripts.reader.steps"
local word = require "scripts.words.word"

local NONLANDS = rolled
local LANDS = plus(number_of(each_player), times(-1, rolled))

---@param number Number
---@return fun(said: Said): Number?
local function after_a_parley(number)
  return function(said)
    return said.has_revealed_tops and number or nil
  end
end

---@type Topic
return {
  die = function(written)
    return tonumber(written:match("^d(%d%d?)$"))
  end,

  -- The results that a row of a table is for.
  row = {
    ["<figure> [— <figure>]"] = function(_, least, most)
      return { least = least, most = most or least }
    end,
    ["<or_more>"] = function(_, least)
      return { least = least, most = math.huge }
    end,
  },

  or_more = function(written)
    return tonumber(written:match("^(%d+)%+$"))
  end,

  bar = function(written)
    return written == "|" or nil
  end,

  rows = {
    ["<row> <bar> <sentences> [<rows>]"] = function(_, row, _, all, higher)
      local effect = (not higher or higher.least == row.most + 1) and steps.effect(all) or nil
      return effect
        and {
          least = row.least,
          most = (higher or row).most,
          effect = higher and given(at_least(rolled, higher.least), higher.effect, effect) or effect,
        }
    end,
  },

  effect = {
    ["<sentences> <rows>"] = function(said, all, rows)
      local die = word.named(steps.effect(all), "roll")
      local has_every_result = die and rows.least == 1 and rows.most == (die[2] and math.huge or die[1])
      return has_every_result and phrase.joined(said, all, steps.of(rows.effect)) or nil
    end,
  },

  order = {
    ["roll a <die> [and add <plain_quantity>]"] = phrase.as(roll),
    ["flip a coin"] = roll(2),
  },

  plain_quantity = { ["the result"] = rolled },

  one_condition = {
    ["you win the flip"] = at_least(rolled, 2),
    ["you lose the flip"] = at_least(1, rolled),
  },

  definite = {
    ["(<count> <bare_kind> at random (from|in) your graveyard)"] = function(said, count, kind)
      Said.result(said, kind.noun, count ~= 1)
      return kind.form == "card" and at_random(count, cards_in("graveyard", kind.filter)) or nil
    end,
  },

  deed = {
    ["discard(s) <count> card(s) at random"] = function(said, count)
      Said.result(said, "card", count ~= 1)
      return discard_at_random(count, said.doer ~= you and said.doer or nil)
    end,
  },

  whole_clause = {
    ["each player reveals the top card of their library"] = function(said)
      said.has_revealed_tops = true
      return reveal_tops()
    end,
  },

  counted = {
    ["nonland card(s) revealed this way"] = after_a_parley(NONLANDS),
    ["land card(s) revealed this way"] = after_a_parley(LANDS),
  },
}
