-- Modes: "Choose one —", and the keywords that put a price on them.

local known = require "scripts.reader.known"
local list = require "scripts.list"
local phrase = require "scripts.reader.phrase"
local steps = require "scripts.reader.steps"
local word = require "scripts.words.word"

---@param said Said
---@return boolean
local function start_modes(said)
  said.before_modes = word.with(said)
  return true
end

---@param effect Effect
---@return Item[]
local function as_spell(effect)
  return { { steps = { effect } } }
end

---@param least integer
---@param most? integer
---@return fun(said: Said): table
local function choosing(least, most)
  return function(said)
    said.before_modes = word.with(said)
    return { least = least, most = most }
  end
end

---@type Topic
return {
  modes_start = { [""] = start_modes },

  effect = {
    ["choose <choice> — <modes>"] = function(_, choice, modes)
      local most = choice.most and math.min(choice.most, #modes)
      return { choose(modes, (choice.least ~= 1 or most) and choice.least or nil, most) }
    end,

    ["choose one . if <condition> [as you cast ~] , ([you may] choose both|choose any number|you may choose two) instead . <modes_start> <modes>"] = function(
      said,
      condition,
      _,
      modes
    )
      local most = said.card.text:find("choose any number") and #modes or 2
      local is_optional = not said.card.text:find(", choose both")
      return is_optional
          and known.without_asking(condition)
          and { choose(modes, 1, whichever(condition, most, 1)) }
        or nil
    end,
    ["choose <spelled> . you may choose the same mode more than once . <modes_start> <modes>"] = function(
      _,
      count,
      _,
      modes
    )
      local has_several_targets = word.find(modes, function(part)
        return part.word.name == "target" and (part[2].count or part[2].up_to)
      end)
      return count ~= X and not has_several_targets and { choose(modes, count, nil, true) } or nil
    end,
  },

  mode_price = {
    ["(+|•) <mana_cost> —"] = function(said, cost)
      local before = said.before_modes
      said.mention, said.player, said.verb, said.amount =
        before.mention, before.player, before.verb, before.amount
      return cost
    end,
  },

  priced_modes = {
    ["<mode_price> <sentences> [<priced_modes>]"] = function(said, cost, all, rest)
      local effects = steps.folded(all)
      return effects and phrase.chained(said, list.join({ surcharge(cost) }, effects), rest)
    end,
  },

  spell_line = {
    ["spree <modes_start> <priced_modes>"] = function(_, _, modes)
      return as_spell(choose(modes, 1, #modes))
    end,
    ["tiered <modes_start> <priced_modes>"] = function(_, _, modes)
      return as_spell(choose(modes))
    end,
    ["escalate <mana_cost>"] = function(_, cost)
      return as_spell(surcharge(cost, "mode"))
    end,
    ["~ costs <mana_cost> more to cast for each target beyond the first ."] = function(_, cost)
      return as_spell(surcharge(cost, "target"))
    end,
  },

  choice = {
    ["one"] = choosing(1),
    ["two"] = choosing(2),
    ["three"] = choosing(3),
    ["one or both"] = choosing(1, 2),
    ["one or more"] = choosing(1, math.huge),
    ["up to one"] = choosing(0, 1),
  },

  -- Each mode knows only what was said before them all.
  bullet = {
    ["•"] = function(said)
      local before = said.before_modes
      said.mention, said.player, said.verb, said.amount =
        before.mention, before.player, before.verb, before.amount
      return true
    end,
  },

  modes = {
    ["<bullet> <sentences> [<modes>]"] = function(said, _, all, rest)
      local effect = steps.effect(all)
      return effect and phrase.chained(said, effect, rest)
    end,
  },
}
