-- A clause: who does it, and what they do.

local Said = require "scripts.reader.said"
local keywords = require "scripts.keywords"
local list = require "scripts.list"
local phrase = require "scripts.reader.phrase"
local steps = require "scripts.reader.steps"
local word = require "scripts.words.word"

local RULES = phrase.set "cant-attack cant-block ignores-defender must-attack must-block unblockable"

---What is no ability, but a rule of the game for a while, binds the permanents that arrive later too (CR 611.2c).
---@param step Word
---@return Word[]?
local function for_latecomers_too(step)
  local changes = word.is_a(step, "gains") and { gain = step[1] } or word.is_a(step, "change") and step[1]
  local what, lasts = step[2], step[3]
  local is_all_but = word.is_a(what, "apart_from") and word.is_a(what[1], "each")
  if
    not changes
    or not (word.is_a(what, "each") or is_all_but)
    or not phrase.is_timed(lasts or "end of turn")
  then
    return { step }
  end
  local rules = list.filter(
    word.is(changes.gain) and {} or keywords.listed(changes.gain or {}),
    function(name)
      return RULES[name]
    end
  )
  if changes.cant_attack or changes.must_attack or #rules > 0 and word.is_within(what[1]) then
    return nil
  end
  local binding = { on = "enters", subject = what[1], effect = change({ gain = rules }, that_object, lasts) }
  return { step, #rules > 0 and unweighed(meanwhile(binding, lasts)) or nil }
end

---Where a clause speaks of each of several one at a time, it is done for each in turn.
---@param said Said
---@param effect any
---@return Clause[]?
local function clause_of(said, effect)
  local all, several = {}, said.each
  for _, step in ipairs(steps.of(effect)) do
    local whole = for_latecomers_too(step)
    if not whole then
      return nil
    end
    all = list.join(all, whole)
  end
  if several and not said.is_in_a_loop and steps.needs_a_loop(all) then
    local is_among_them = false
    local body = steps.effect(word.rewritten(all, function(part)
      is_among_them = is_among_them or part == several
      return part == several and current or nil
    end))
    all = is_among_them and body and { for_each(several, body) } or nil
    Said.once_for_each(said)
  end
  Said.done(said, all or {})
  return all
end

---@type Topic
return {
  subject = {
    ["<players>"] = function(said, players)
      said.subject, said.takes_bare_verb =
        players,
        said.first == "you"
          or said.first == "they"
          or not word.is(players)
          or word.is_a(players, "target") and (players[2].count or players[2].up_to) ~= nil
      return players
    end,
  },

  -- It takes no words. A verb with an -s is the subject's, and a bare one is an order unless the subject takes one.
  doer = {
    [""] = function(said)
      local is_the_subjects = said.first:find("s$") and said.first ~= "amass" or said.takes_bare_verb
      said.doer = is_the_subjects and said.subject or not is_the_subjects and you
      return said.doer
    end,
  },

  chooser = {
    ["<subject> may"] = function(said, players)
      said.chooser, said.takes_bare_verb = players, true
      return players
    end,
  },

  -- With no subject of its own.
  predicate = {
    ["<doer> <deed>"] = function(said, _, effect)
      return clause_of(said, effect)
    end,
    ["<doer> <order>"] = function(said, doer, effect)
      return doer == you and clause_of(said, effect) or nil
    end,
  },

  conjunction = { ["and | , then | , and | , | , and then | and then"] = true },

  predicates = {
    ["<predicate> [<conjunction> <predicates>]"] = function(said, first, _, rest)
      return phrase.joined(said, first, rest)
    end,
  },

  clause = {
    ["[<subject>] <predicate>"] = function(_, _, all)
      return all
    end,
    ["<event_clause> | <whole_clause>"] = function(said, ...)
      return clause_of(said, phrase.same(said, ...))
    end,
  },
}
