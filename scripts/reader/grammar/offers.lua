-- Choices that are made as an effect resolves, and what other players are offered.

local phrase = require "scripts.reader.phrase"
local steps = require "scripts.reader.steps"
local word = require "scripts.words.word"

---What follows for each of several players, by what that one did.
---@param is_done boolean
---@param all Clause[]
---@return Clause[]?
local function for_each_who(is_done, all)
  local effect = steps.effect(all)
  return effect
    and {
      steps.amending(function(last)
        -- The game knows whether a person has a creature to give up, and nothing else of the kind.
        if word.is_a(last, "edict") and last[2].type == "creature" then
          last = for_each(last[3], edict(last[1], last[2], current))
        end
        return word.is_a(last, "for_each") and steps.depending(last, is_done, effect) or nil
      end),
    }
end

---@param said Said
---@param ... Clause[]?
---@return Word[]?
local function alternatives(said, ...)
  local effects = {}
  for place, all in ipairs(phrase.listed(said, ...)) do
    effects[place] = steps.effect(all) or false
    if not effects[place] or word.named(effects[place], "for_each") then
      return nil
    end
  end
  return effects
end

---@type Topic
return {
  each_of_them = {
    ["each (opponent|player) who"] = function(said)
      said.subject, said.player, said.is_in_a_loop = current, current, true
      return true
    end,
  },

  sentence = {
    ["for each opponent who does , <clauses>"] = function(_, all)
      return for_each_who(true, all)
    end,
    ["<each_of_them> does <predicates>"] = function(_, _, all)
      return for_each_who(true, all)
    end,
    ["<each_of_them> (doesn't|can't) <predicates>"] = function(_, _, all)
      return for_each_who(false, all)
    end,
  },

  -- Once it has been read, the choice is each one's own.
  facing = {
    ["<subject> faces a villainous choice —"] = function(said, players)
      said.is_in_a_loop = said.each ~= nil
      return players
    end,
  },

  plain_sentence = {
    ["<facing> <clauses> , or <clauses>"] = function(said, who, first, second)
      local effects = alternatives(said, first, second)
      local choice = effects and may(effects[1], effects[2], said.is_in_a_loop and current or who)
      return choice and { said.is_in_a_loop and for_each(who, choice) or choice }
    end,
  },

  predicates = {
    ["<predicate> or <predicate>"] = function(said, first, second)
      local effects = said.doer == you and alternatives(said, first, second)
      return effects and { one_of(effects) } or nil
    end,
  },

  order = {
    ["tap or untap <definite>"] = function(_, what)
      return not word.named(what, "some") and one_of { tap(what), untap(what) } or nil
    end,
  },
}
