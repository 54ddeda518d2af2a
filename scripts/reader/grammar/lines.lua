-- Whole lines of a card.

local Said = require "scripts.reader.said"
local declared = require "scripts.reader.declared"
local known = require "scripts.reader.known"
local list = require "scripts.list"
local phrase = require "scripts.reader.phrase"
local word = require "scripts.words.word"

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
  -- A spell's ability knows nothing of what the spell does. It takes no words.
  afresh = {
    [""] = function(said)
      said.targets, said.mention, said.player, said.verb, said.amount = 0, nil, nil, nil, nil
      return true
    end,
  },

  -- On a card of any type.
  any_line = {
    ["<keyword_line> [.] | <own_price>"] = phrase.same,
    ["<afresh> (<activated> | <triggered>)"] = function(said, _, ...)
      return phrase.same(said, ...)
    end,
    ["as an additional cost to cast ~ , (reveal <one_kind> | behold <one_kind>) or pay <mana_cost> ."] = function(
      _,
      shown,
      beheld,
      cost
    )
      local filter = word.with((shown or beheld).filter, { other = true })
      local held = number_of(cards_in("hand", filter))
      local at_hand = beheld and plus(held, number_of(each(word.with(filter, { controller = "you" }))))
        or held
      local more = tonumber(cost:match("^{(%d)}$"))
      local body = more and { of = "price", when = at_least(0, at_hand), amount = plus(that_much, more) }
      local showing = { on = "cast", at_once = true, effect = reveal(cards_in("hand", filter), 1) }
      return body
        and {
          declared.ability("replacement", "price", body),
          declared.ability("triggered", "reveal", showing),
        }
    end,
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
      -- On a line by itself, "you may cast ~ from…" is a way to cast it.
      local casts_itself = word.find(all, function(step)
        return step.word.name == "cast_for" and step[1] == itself
      end)
      return not (casts_itself and #all == 1) and { { steps = all } } or nil
    end,
  },
}
