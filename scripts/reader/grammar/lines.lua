-- Whole lines of a card.

local Said = require "scripts.reader.said"
local declared = require "scripts.reader.declared"
local known = require "scripts.reader.known"
local list = require "scripts.list"
local phrase = require "scripts.reader.phrase"

---@param _ Said
---@param costs Costs
---@return Item[]?
local function additional(_, costs)
  return not costs.cost
      and not costs.tap
      and list.map(costs.costs, function(part)
        return { cost = part }
      end)
    or nil
end

---@param condition Condition?
---@param costs Costs
---@return Item[]?
local function another_way(condition, costs)
  local body = { cost = costs.cost or "0", costs = costs.costs, allowed = condition, nameless = true }
  return known.without_asking(condition)
      and not costs.tap
      and { declared.ability("way", "another price", body) }
    or nil
end

---@type Topic
return {
  -- On a card of any type.
  any_line = {
    ["<keyword_line> [.] | <activated> | <triggered> | <own_price>"] = phrase.same,
    ["as an additional cost to cast ~ , <costs> ."] = additional,
    ["[if <condition> ,] you may [pay] <costs> rather than pay ~ 's mana cost ."] = function(
      _,
      condition,
      costs
    )
      return another_way(condition, costs)
    end,
    ["if <condition> , you may cast ~ without paying its mana cost ."] = function(_, condition)
      return another_way(condition, {})
    end,
    ["you may cast ~ from your graveyard [(if|as long as) <condition>] ."] = function(_, condition)
      local body = { from = "graveyard", allowed = condition, nameless = true }
      return known.without_asking(condition) and { declared.ability("way", "from the graveyard", body) }
        or nil
    end,
    ["~ can't be countered ."] = { { gain = "cant-be-countered" } },
    ["~ can be your commander . | a deck can have any number of cards named ~ ."] = {},
  },

  permanent_line = {
    ["<any_line> | <static> | <replacement>"] = phrase.same,
    ["enchant <kind>"] = function(said, kind)
      return not kind.form and { { steps = { attach(Said.target(said, kind.filter)) } } } or nil
    end,
  },

  spell_line = {
    ["<any_line>"] = phrase.same,
    ["<effect>"] = function(_, all)
      return { { steps = all } }
    end,
  },
}
