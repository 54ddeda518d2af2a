-- Copies of spells, and of cards that are then cast.

local Said = require "scripts.reader.said"
local declared = require "scripts.reader.declared"
local list = require "scripts.list"
local phrase = require "scripts.reader.phrase"
local steps = require "scripts.reader.steps"
local upon_casting = require "scripts.words.upon_casting"
local word = require "scripts.words.word"

---@param said Said
---@param what Things
---@return boolean
local function is_a_spell(said, what)
  if what == itself then
    -- A spell that copies itself as it resolves must have something to stop it.
    return said.event == "cast" or said.card.text:find("was cast from") ~= nil
  end
  return word.is_a(what, "target") and what[2].zone == "stack"
    or what == that_object and said.event == "cast"
    or what == awaited
end

---The game aims each copy afresh, which the text must allow wherever there could be a target.
---@param said Said
---@param what Things
---@param count? Number
---@return Effect?
local function copied(said, what, count)
  local text = said.card.text
  local may_aim = text:find("new target") or not (text:find("nstant") or text:find("[Tt]arget"))
  if is_a_spell(said, what) and may_aim then
    Said.result(said, "copy")
    return copy_spell(what, count)
  end
end

---@type Topic
return {
  new_targets = {
    ["choose (new targets|a new target) for (the|that|those|each) (copy|copies)"] = true,
  },

  how_often = {
    ["twice"] = 2,
    ["<several> times"] = phrase.same,
    ["for each <counted>"] = phrase.same,
  },

  order = {
    ["copy <definite> [<how_often>] [and [you] may <new_targets>]"] = function(said, what, count)
      local is_a_card = what == exiled_cards
        or what == those and said.verb == "exiled"
        or word.is_a(what, "target") and what[2].zone == "graveyard"
      if is_a_card and not count and said.card.text:find("ast the cop") then
        Said.result(said, "copy")
        return copy_card(what)
      end
      return copied(said, what, count)
    end,
  },

  next_spell = {
    ["<spell_kind>"] = function(said, filter)
      said.is_put_off = true
      return Said.mention(said, awaited, "spell") and filter
    end,
  },

  sentence = {
    ["you may <new_targets>"] = function(said)
      return said.verb == "copied" and {} or nil
    end,
    ["when you next cast <next_spell> this turn , <clauses>"] = function(said, filter, all)
      local effect = steps.effect(all)
      said.is_put_off = nil
      return effect
          and not word.named(effect, "target")
          and steps.uses_of_x(effect) == 0
          and { later({ on = "cast", player = you, this_turn = true }, once_cast(filter, effect)) }
        or nil
    end,
  },

  event_clause = {
    ["the next <kind> you cast this turn has <cast_trigger_keyword>"] = function(_, kind, name)
      local effect = kind.form == "spell" and not kind.many and upon_casting[name](awaited)
      return effect and later({ on = "cast", player = you, this_turn = true }, once_cast(kind.filter, effect))
        or nil
    end,
  },

  event = {
    ["<actor> cast(s) or (copy|copies) <spell_kind>"] = function(said, player, filter)
      Said.mention(said, that_object, "spell")
      said.event = "cast"
      return list.map({ "cast", "copied" }, function(on)
        return { on = on, player = player, subject = next(filter) and filter or "any" }
      end)
    end,
  },

  copying_keyword = { demonstrate = "demonstrate", storm = "storm" },

  keyword_item = {
    ["<copying_keyword>"] = function(_, name)
      return { declared.call("keyword", name) }
    end,
    ["casualty <figure>"] = function(_, power)
      return power ~= X and { declared.call("keyword", "casualty", power) } or nil
    end,
  },
}
