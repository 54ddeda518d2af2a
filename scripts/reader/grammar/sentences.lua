-- How clauses make sentences, and sentences an effect: "you may", "if you do", "unless", "instead".

local Said = require "scripts.reader.said"
local facts = require "scripts.facts"
local list = require "scripts.list"
local phrase = require "scripts.reader.phrase"
local steps = require "scripts.reader.steps"
local word = require "scripts.words.word"

---A joiner around some steps, which must stand by themselves.
---@param all Clause[]
---@param join fun(effect: Effect): Effect?
---@return Clause[]?
local function wrapped(all, join)
  local effect = steps.effect(all)
  local joined = effect and join(effect)
  return joined and { joined }
end

---@param said Said
---@param all Clause[]
---@return Clause[]?
local function optional(said, all)
  local who = said.chooser or you
  local is_several = steps.are_several(who)
  return wrapped(all, function(effect)
    if not is_several then
      return may(effect, nil, who ~= you and who or nil)
    end
    local for_one = word.rewritten(effect, function(part)
      return part == who and current or nil
    end)
    return for_each(who, may(word.is_a(for_one, "for_each") and for_one[2] or for_one, nil, current))
  end)
end

---What follows if the last effect was done, or was not.
---@param is_done boolean
---@return fun(said: Said, all: Clause[]): Clause[]?
local function depending(is_done)
  return function(_, all)
    local effect = steps.effect(all)
    return effect
      and { steps.amending(function(last)
        return steps.depending(last, is_done, effect)
      end) }
  end
end

---@param _ Said
---@param condition Condition
---@param all Clause[]
---@return Clause[]?
local function conditional(_, condition, all)
  return wrapped(all, function(effect)
    return given(condition, effect)
  end)
end

---It takes the place of the last sentence. If that has several steps, it must answer to each of them.
---@param said Said
---@param condition Condition
---@param all Clause[]
---@return Clause[]?
local function replacing(said, condition, all)
  local effects, count = steps.folded(all), said.clauses_before
  if not effects or said.targets ~= said.targets_before or not (count == 1 or count == #effects) then
    return nil
  end
  ---@param ... Word
  ---@return Effect?
  local function amend(...)
    for place, step in ipairs { ... } do
      local is_unlike = (count > 1 or word.is_a(step, "may")) and step.word ~= effects[place].word
      if is_unlike or word.is_a(step, "given") or word.is_a(step, "set_x") then
        return nil
      end
    end
    local new, old = steps.bare(effects), steps.bare { ... }
    -- "Those creatures" are the ones that the old step would have acted on.
    local meant = count == 1 and #effects == 1 and steps.several_of((...))
    new = meant
        and word.rewritten(new, function(part)
          return word.is_a(part, "those") and meant or nil
        end)
      or new
    local is_optional = word.is_a(new, "may") and not word.is_a(old, "may")
    return given(condition, is_optional and steps.with_argument(new, 2, old) or new, old)
  end
  return { steps.amending(amend, count) }
end

---What an event knew, and an ability that is put off no longer does.
local NOT_KEPT = phrase.set "that_much the_other that_player defender paid host"

---@param said Said
---@param all Clause[]
---@param when Later
---@return Clause[]?
local function put_off(said, all, when)
  said.is_put_off = nil
  return wrapped(all, function(effect)
    local is_forgotten = word.find(effect, function(part)
      return NOT_KEPT[part.word.name]
    end)
    return not is_forgotten and steps.uses_of_x(effect) == 0 and later(when, effect) or nil
  end)
end

---X is worked out just before the first step that needs it.
---@param _ Said
---@param all Clause[]
---@param number Number
---@return Clause[]?
local function with_x(_, all, number)
  for place, step in ipairs(all) do
    if step.amends or steps.uses_of_x(step) > 0 then
      local rest = { table.unpack(all, place) }
      if step.amends then
        rest[1] = steps.amending(function(last)
          local new = step.amends(last)
          return new and steps.uses_of_x(last) == 0 and steps.with_x(new, number) or nil
        end)
        return #rest == 1 and list.join(list.first(all, place - 1), rest) or nil
      end
      local is_for_each = steps.needs_a_loop(number)
      return list.join(
        list.first(all, place - 1),
        is_for_each and steps.with_x(rest, number) or list.join({ set_x(number) }, rest)
      )
    end
  end
end

---@type Topic
return {
  moment = {
    ["at the beginning of the next end step"] = { on = "end" },
    ["at the beginning of your next end step"] = { on = "end", player = you },
    ["at the beginning of the next [turn 's] upkeep"] = { on = "upkeep" },
    ["at the beginning of your next upkeep"] = { on = "upkeep", player = you },
    ["at the beginning of your next (first|precombat) main phase"] = { on = "main", player = you },
    ["at end of combat"] = { on = "end combat", this_turn = true },
  },

  -- It takes no words.
  putting_off = {
    [""] = function(said)
      said.is_put_off = true
      return true
    end,
  },

  clauses = {
    ["<clause> [<conjunction> <clauses>]"] = function(said, first, _, rest)
      return phrase.joined(said, first, rest)
    end,
    ["<chooser> <predicates>"] = function(said, _, all)
      return optional(said, all)
    end,
    ["for each <looped> , <clauses>"] = function(said, several, all)
      said.is_in_a_loop = nil
      Said.once_for_each(said)
      return wrapped(all, function(effect)
        if word.named(effect, "target") then
          return nil
        elseif
          (steps.is_of_those(several) or facts.unreported(several)) and not steps.needs_a_loop(effect)
        then
          return so_often(number_of(several), effect)
        end
        return not facts.unreported(several) and for_each(several, effect) or nil
      end)
    end,
    ["for each <tally> , <clauses>"] = function(_, number, all)
      return wrapped(all, function(effect)
        return not word.named(effect, "target") and so_often(number, effect) or nil
      end)
    end,
    ["<putting_off> <clause> <moment>"] = function(said, _, all, when)
      return put_off(said, all, when)
    end,
  },

  lasting = {
    ["<duration>"] = function(said, lasts)
      said.lasts = lasts
      return lasts
    end,
  },

  -- What is counted, and is neither objects nor players.
  tally = {
    ["<counted>"] = function(_, number)
      return not word.is_a(number, "number_of") and number or nil
    end,
  },

  looped = {
    ["<all_players>"] = function(said, players)
      said.player, said.is_in_a_loop = current, true
      return players
    end,
    ["<group> | of <definite>"] = function(said, ...)
      local several = phrase.same(said, ...)
      said.is_in_a_loop = true
      return Said.mention(said, current, said.mention.noun) and several
    end,
  },

  -- "This way" in what X is speaks of the time before X was needed.
  where = {
    [", where x is"] = function(said)
      local now = { verb = said.verb, batch = said.batch, amount = said.amount }
      local earlier = said.before_x or now
      said.verb, said.batch, said.amount = earlier.verb, earlier.batch, earlier.amount
      return now
    end,
  },

  where_x = {
    ["<where> <quantity>"] = function(said, now, number)
      said.verb, said.batch, said.amount = now.verb, now.batch, now.amount
      return number
    end,
  },

  -- Each of several players may get out of it for themselves.
  unless = {
    ["unless"] = function(said)
      said.is_in_a_loop = said.is_in_a_loop or said.each ~= nil
      if said.verb == "created" and said.mention and said.mention.things == those then
        -- The token is not there yet to be spoken of.
        said.mention = said.mention.earlier
      end
      return true
    end,
  },

  plain_sentence = {
    ["<clauses>"] = phrase.same,
    ["<clauses> <where_x>"] = with_x,
    ["<clauses> <where_x> , then <clauses>"] = function(said, all, number, more)
      all = with_x(said, all, number)
      return all and list.join(all, more)
    end,
    ["<clauses> . do this only once each turn"] = function(_, all)
      local offer = #all == 1 and word.is_a(all[1], "may") and not all[1][2] and all[1]
      return offer and { steps.with_argument(offer, 1, once_a_turn(offer[1])) } or nil
    end,
    ["<clause> , then <plain_sentence>"] = function(_, first, rest)
      -- Any other is already one of a run of clauses.
      local has_a_condition = word.is_a(rest[1], "given") or word.is_a(rest[1], "may") and rest[1][2]
      return #rest == 1 and has_a_condition and list.join(first, rest) or nil
    end,
    ["<lasting> , <clauses> [<where_x>]"] = function(said, lasts, all, number)
      local is_taken = word.find(all, function(step)
        return step.word.name == "change"
          or step.word.name == "pump"
          or step.word.name == "gains"
          or step.word.name == "gain_control"
          or step.word.name == "become_copy"
          or step.word.name == "guard"
          or step.word.name == "meanwhile"
      end)
      said.lasts = nil
      return lasts and is_taken and (not number and all or with_x(said, all, number)) or nil
    end,
    -- After several clauses, it is not clear how far back "unless" reaches.
    ["<clauses> <unless> <subject> <predicates>"] = function(said, all, _, who, price)
      local toll, effect = steps.effect(price), #all == 1 and all[1].word and all[1]
      if
        not (effect and toll and word.is(toll) and toll.word.can)
        or word.is_a(effect, "so_often")
        or steps.are_several(who)
      then
        return nil
      elseif who ~= current then
        return { may(toll, effect, who ~= you and who or nil) }
      end
      local for_one = word.is_a(effect, "for_each") and effect[2]
        or word.rewritten(effect, function(part)
          return part == said.each and current or nil
        end)
      return steps.are_several(said.each) and { for_each(said.each, may(toll, for_one, current)) } or nil
    end,
    ["<clauses> unless <condition>"] = function(said, all, condition)
      return #all == 1 and conditional(said, no(condition), all) or nil
    end,
    ["(<clause> | <chooser> <predicate>) if <condition>"] = function(said, all, who, deed, condition)
      all = all or who and optional(said, deed)
      return all and not word.named(condition, "those") and conditional(said, condition, all) or nil
    end,
    ["<moment> , <putting_off> <clauses>"] = function(said, when, _, all)
      -- A target of its own would be chosen only then.
      return said.targets == (said.targets_before or 0) and put_off(said, all, when) or nil
    end,
  },

  they = {
    ["you"] = function(said)
      said.subject, said.takes_bare_verb = nil, nil
      return true
    end,
    ["they | that player | the player"] = true,
  },

  sentence = {
    ["[then] <plain_sentence>"] = phrase.same,
    ["[then] if <condition> , <plain_sentence>"] = conditional,
    ["if <condition> , (instead <plain_sentence> | <plain_sentence> instead) "] = function(
      said,
      condition,
      ...
    )
      return replacing(said, condition, phrase.same(said, ...))
    end,
    ["<clauses> instead if <condition>"] = function(said, all, condition)
      return replacing(said, condition, all)
    end,
    ["if <they> (do|does) , <plain_sentence>"] = function(said, _, all)
      return depending(true)(said, all)
    end,
    ["when you do , <plain_sentence>"] = function(said, all)
      all = said.targets == said.targets_before and all or wrapped(all, reflexive)
      return all and depending(true)(said, all)
    end,
    ["if <they> (don't|doesn't|can't) , <plain_sentence>"] = function(said, _, all)
      return depending(false)(said, all)
    end,
    ["(otherwise | if it (doesn't|isn't)) , <plain_sentence>"] = function(_, all)
      local effect = steps.effect(all)
      return effect
        and {
          steps.amending(function(last)
            if word.is_a(last, "may") and word.is_a(last[1], "if_done") then
              -- An "if" within what follows is nearer.
              local follows = steps.of(last[1][2])
              return not word.is_a(follows[#follows], "given") and steps.depending(last, false, effect) or nil
            end
            return word.is_a(last, "given") and not last[3] and given(last[1], last[2], effect) or nil
          end),
        }
    end,
  },

  stopped_sentence = {
    ["<sentence> ."] = function(said, all)
      Said.stop(said)
      said.targets_before, said.clauses_before = said.targets, #all
      return all
    end,
  },

  sentences = { ["<stopped_sentence> [<sentences>]"] = phrase.joined },

  effect = {
    ["<sentences>"] = phrase.same,
  },
}
