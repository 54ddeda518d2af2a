-- The library: searching it, and looking at its top.

local Said = require "scripts.reader.said"
local list = require "scripts.list"
local phrase = require "scripts.reader.phrase"
local steps = require "scripts.reader.steps"
local word = require "scripts.words.word"

---@class Sought
---@field kind Kind
---@field count Number?
---@field alike boolean?
---@field unlike boolean?

---@param said Said
---@return Things?
local function doer(said)
  return said.doer ~= you and said.doer or nil
end

---@param kind Kind
---@param count Number?
---@return Sought[]?
local function sought(kind, count)
  local is_plain = kind.form == "card" and not kind.zone and not kind.among
  return is_plain and { { kind = kind, count = count ~= 1 and count or nil } } or nil
end

---@param said Said
---@param all Sought[]
---@param how Taking
---@return Word[]
local function searched(said, all, how)
  Said.result(said, all[1].kind.noun, #all > 1 or all[1].count ~= nil)
  return list.map(all, function(one)
    local taking = word.with(how, { count = one.count, alike = one.alike, unlike = one.unlike })
    return search(one.kind.filter, next(taking) and taking or nil, doer(said))
  end)
end

---Turns a look at the top cards into a dig, or says more of a dig.
---@param more table The fields of a `Taking`, perhaps with `is_only_rest`.
---@return Clause
local function digging(more)
  return steps.amending(function(last)
    if word.is_a(last, "look_at") and not more.is_only_rest then
      return dig(last[1], word.with(word.with(last[2], { rest = "top" }), more))
    elseif (word.is_a(last, "dig") or word.is_a(last, "reveal_until")) and more.is_only_rest then
      return steps.with_argument(last, 2, word.with(last[2], { rest = more.rest }))
    end
  end)
end

---@param said Said
---@param taken Sought[]
---@param how Taking
---@param rest string?
---@return Clause?
local function taking(said, taken, how, rest)
  local kind = taken[1].kind
  Said.mention(said, those, kind.noun, taken[1].count ~= nil)
  said.mention.batch = said.batch
  return #taken == 1
      and digging(
        word.with(
          how,
          { count = taken[1].count, filter = next(kind.filter) and kind.filter or nil, rest = rest }
        )
      )
    or nil
end

---@param make fun(count: Number, how: nil, whom: Things?): Effect
---@return fun(said: Said, count: Number): Effect
local function sifting(make)
  return function(said, count)
    return make(count, nil, doer(said))
  end
end

---@type Topic
return {
  sought = {
    ["<one_kind>"] = phrase.as(sought),
    ["[up to] <several> <kind>"] = function(_, count, kind)
      return sought(kind, count)
    end,
    ["(any number of|all) <kind>"] = function(_, kind)
      return sought(kind, phrase.ANY_NUMBER)
    end,
    ["up to <several> <kind> that share a land type"] = function(_, count, kind)
      return sought(kind) and { { kind = kind, count = count, alike = true } }
    end,
    ["up to <several> <kind> with different names"] = function(_, count, kind)
      return sought(kind) and { { kind = kind, count = count, unlike = true } }
    end,
    ["<one_kind> (and|and/or) <one_kind>"] = function(_, first, second)
      local one, other = sought(first), sought(second)
      return one and other and list.join(one, other)
    end,
  },

  found = { ["it | them | that card | those cards | the card"] = true },
  revealing = { ["reveal(s) <found>"] = { reveal = true } },

  taken_to = {
    ["into <own> hand"] = {},
    ["onto the battlefield"] = { to = "battlefield" },
    ["onto the battlefield tapped"] = { to = "battlefield", tapped = true },
    ["into <own> graveyard"] = { to = "graveyard" },
  },

  -- What is done with what a search finds.
  finding = {
    ["[<revealing> [,] [and]] put(s) <found> <taken_to> (, then | . then | , and) shuffle(s) [<own> library]"] = function(
      _,
      shown,
      _,
      how
    )
      return word.with(how, shown)
    end,
    ["[<revealing> , [and]] put(s) one onto the battlefield tapped and the (other|rest) into <own> hand (,|.) then shuffle(s)"] = function(
      _,
      shown
    )
      return word.with({ to = "battlefield", tapped = true, others = "hand" }, shown)
    end,
    ["[<revealing> ,] then shuffle(s) and put(s) <found> on top [in any order]"] = function(_, shown)
      return word.with({ to = "top" }, shown)
    end,
  },

  top = {
    ["the top card of your library"] = 1,
    ["the top <several> cards of your library"] = phrase.same,
  },

  rest_to = {
    ["on the bottom [of your library] [in (a random|any) order]"] = "bottom",
    ["into your graveyard"] = "graveyard",
    ["into your hand"] = "hand",
    ["back [on top [of your library]] in any order"] = "top",
  },

  rest = {
    ["the rest | the other | the rest of the (cards|revealed cards) | all other cards revealed this way"] = true,
  },

  -- Some of the cards that were looked at.
  of_them = {
    ["<sought> from among (them|those cards|the revealed cards) | <sought> revealed this way"] = phrase.same,
    ["[up to] <spelled> [of (them|those cards)]"] = function(_, count)
      return sought({ class = "noun", form = "card", noun = "card", filter = {} }, count)
    end,
  },

  deed = {
    ["search(es) <own> library for <sought> [<where_x>] (, | and | .) <finding>"] = function(
      said,
      _,
      all,
      number,
      how
    )
      local effects = searched(said, all, how)
      return number and steps.with_x(effects, number) or effects
    end,
    ["shuffle(s) [<own> library]"] = function(said)
      return shuffle(doer(said))
    end,
    ["(scry|scries) <figure>"] = sifting(scry),
    ["surveil(s) <figure>"] = sifting(surveil),
  },

  order = {
    ["(look at|reveal) <top>"] = function(said, count)
      Said.result(said, "card", count ~= 1)
      return look_at(count, said.first == "reveal" and { reveal_all = true } or nil)
    end,
    ["look at <top> , then put them back in any order"] = phrase.as(arrange),
    ["reveal <object>"] = function(said, card)
      return card == those and said.verb == "revealed" and reveal(those) or nil
    end,
    ["exile cards from the top of your library until you exile <one_kind>"] = function(said, kind)
      Said.result(said, kind.noun)
      return sought(kind) and reveal_until(kind.filter, { to = "exile", rest = "exile" })
    end,
    ["exile <top>"] = function(said, count)
      Said.result(said, "card", count ~= 1)
      return exile(top_cards(count))
    end,
    ["reveal cards from the top of your library until you reveal <one_kind>"] = function(said, kind)
      Said.result(said, kind.noun)
      return sought(kind) and reveal_until(kind.filter, { to = "top", rest = "top" })
    end,
  },

  -- These say more of a look at the top cards, which is the bot's to take or leave anyway.
  whole_clause = {
    ["[you may] put <of_them> <taken_to> [(and | , then put | and put) <rest> <rest_to>]"] = function(
      said,
      taken,
      how,
      _,
      rest
    )
      return said.verb == "revealed" and taking(said, taken, how, rest) or nil
    end,
    ["you may reveal <of_them> and put (<found> | the revealed cards) <taken_to>"] = function(
      said,
      taken,
      _,
      how
    )
      return said.verb == "revealed" and taking(said, taken, word.with(how, { reveal = true })) or nil
    end,
    ["shuffle <rest> into your library"] = { digging { rest = "top", is_only_rest = true }, shuffle() },
    ["put <rest> <rest_to>"] = function(_, _, rest)
      return digging { rest = rest, is_only_rest = true }
    end,
    ["put that card <taken_to> (and | , then put | and put) <rest> <rest_to>"] = function(_, how, _, rest)
      return steps.amending(function(last)
        return word.is_a(last, "reveal_until") and reveal_until(last[1], word.with(how, { rest = rest }))
          or nil
      end)
    end,
  },
}
