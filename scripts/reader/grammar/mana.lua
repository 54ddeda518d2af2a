-- Mana that is added, and what it may be spent on.

local list = require "scripts.list"
local phrase = require "scripts.reader.phrase"
local steps = require "scripts.reader.steps"
local word = require "scripts.words.word"

---@param count Number
---@param mana Mana
---@return Mana
local function repeated(count, mana)
  return count == 1 and mana or mana_times(count, mana)
end

---@param first Mana
---@param second Mana
---@return Mana
local function or_else(first, second)
  if type(first) == "string" and not word.is(second) then
    return list.join({ first }, type(second) == "table" and second or { second })
  end
  return mana_or(first, second)
end

---@type Topic
return {
  symbols = function(written)
    local letters, count = written:gsub("{([WUBRGC])}", "%1")
    return count > 0 and #letters == count and letters or nil
  end,

  mana_cost = function(written)
    local rest = written:gsub("{%d%d?}", ""):gsub("{[WUBRGCX]}", ""):gsub("{[WUBRG2]/[WUBRGP]}", "")
    return rest == "" and written or nil
  end,

  one_mana = {
    ["of any [one] color"] = any_color,
    ["of (the chosen|that) color"] = function(said)
      return (said.card.text:find("hoose a color") and chosen "mana") or nil
    end,
    ["of any color in your commander 's color identity"] = color_of(commanders),
    ["of any color among <group>"] = function(_, group)
      return color_of(group, "colors")
    end,
    ["of any color that a land an opponent controls could produce"] = mana_like_lands(each_opponent),
    ["of any color that a land you control could produce"] = mana_like_lands(you),
    ["of any type that a land you control could produce"] = mana_like_lands(you, true),
  },

  mana_choice = {
    ["<symbols>"] = phrase.same,
    ["<spelled> <symbols>"] = phrase.as(repeated),
    ["<several> mana <one_mana>"] = phrase.as(repeated),
  },

  mana_choices = {
    ["<mana_choice>"] = phrase.same,
    ["<mana_choice> (or | , [or]) <mana_choices>"] = phrase.as(or_else),
  },

  mana = {
    ["<mana_choices>"] = phrase.same,
    ["<mana_choice> for each <counted>"] = function(_, mana, count)
      return mana == any_color and mana_mixed(count, mana) or mana_times(count, mana)
    end,
    ["an amount of (<symbols> | mana <one_mana>) equal to <quantity>"] = function(_, letters, mana, count)
      return mana_times(count, letters or mana)
    end,
    ["that much mana <one_mana>"] = function(said, mana)
      return said.amount and mana_times(said.amount, mana)
    end,
    ["<symbols> or <symbols> for each <counted>"] = function(_, first, second, count)
      return mana_mixed(count, { first, second })
    end,
    ["two mana of different colors"] = { "WU", "WB", "WR", "WG", "UB", "UR", "UG", "BR", "BG", "RG" },
    ["that much <symbols>"] = function(said, letters)
      return said.amount and mana_times(said.amount, letters)
    end,
    ["<several> mana in any combination of colors"] = function(_, count)
      return mana_mixed(count, any_color)
    end,
    ["<several> mana in any combination of <symbols> (and/or | , <symbols> , and/or) <symbols>"] = function(
      said,
      count,
      ...
    )
      local kinds = phrase.listed(said, ...)
      return (#kinds == 2 or count == 2) and mana_mixed(count, kinds) or nil
    end,
  },

  deed = {
    ["add(s) <mana>"] = function(said, mana)
      return add_mana(mana, said.doer ~= you and said.doer or nil)
    end,
  },

  whole_clause = {
    ["for each color among <group> , add one mana of that color"] = function(_, group)
      return add_mana(mana_of_each(color_of(group, "colors")))
    end,
  },

  spell_kind = {
    ["<one_kind> | <kind>"] = function(said, ...)
      local kind = phrase.same(said, ...)
      return kind.form == "spell" and kind.filter or nil
    end,
    ["your commander"] = { commander = true, owner = "you" },
  },

  sentence = {
    -- A mana ability's `paid` is the spell that it pays for.
    ["(when that mana is spent|when you spend this mana) to cast <spell_kind> , <plain_sentence>"] = function(
      _,
      filter,
      all
    )
      local effect = steps.effect(all)
      return effect
        and {
          steps.amending(function(last)
            return word.is_a(last, "add_mana") and { last, given(fits(paid, filter), effect) } or nil
          end),
        }
    end,
  },

  limit = {
    ["spend this mana only to cast <spell_kind>"] = function(_, filter)
      return { only_for = filter }
    end,
  },
}
