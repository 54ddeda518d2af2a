-- Damage that is prevented, added to or doubled, for as long as a card is there or for a turn.

local Said = require "scripts.reader.said"
local declared = require "scripts.reader.declared"
local filters = require "scripts.reader.filters"
local known = require "scripts.reader.known"
local list = require "scripts.list"
local phrase = require "scripts.reader.phrase"
local steps = require "scripts.reader.steps"
local subtypes = require "scripts.reader.subtypes"
local word = require "scripts.words.word"

---Some damage, as a card describes it.
---@class Harm
---@field sort Condition? Combat or noncombat.
---@field to Things|"any"|nil
---@field by Things|"any"|nil

local COMBAT = event_has("cause", "combat")

---That the source or the victim is one of some things.
---@param party Things
---@param things Things|"any"|nil
---@return Condition?
local function one_of(party, things)
  if not things or things == "any" then
    return nil
  elseif not word.is(things) then
    local rest = {
      table.unpack(things --[[@as table]], 2),
    }
    return either(
      one_of(party, things[1]) --[[@as Condition]],
      one_of(party, steps.bare(rest)) --[[@as Condition]]
    )
  end
  local filter = word.is_a(things, "each") and things[1]
  if party == that_object and filter and filter.controller == "opponent" and #word.keys(filter) == 1 then
    -- A source that the game does not hold is a person's.
    return no(fits(party, { controller = "you" }))
  end
  return filter and fits(party, filter) or is_among(party, things --[[@as Things]])
end

---@param ... Condition?
---@return Condition?
local function all_of(...)
  local joint
  for place = 1, select("#", ...) do
    local condition = select(place, ...)
    joint = joint and condition and both(joint, condition) or joint or condition
  end
  return joint
end

---@param harm Harm
---@param outcome table Its `amount` or `instead`.
---@param condition? Condition
---@return ReplacementBody?
local function rule_for(harm, outcome, condition)
  -- An outer event's words would be taken for those of the damage.
  local is_clear = not word.find(harm, function(part)
    return list.has(
      { "that_object", "that_player", "the_other", "defender", "some", "current" },
      part.word.name
    )
  end)
  local when = all_of(condition, harm.sort, one_of(that_object, harm.by), one_of(victim, harm.to))
  return is_clear and word.with(outcome, { of = "damage", subject = "any", when = when }) or nil
end

---@param body ReplacementBody?
---@return Item[]?
local function standing(body)
  local is_sound = body
    and known.without_asking(body.when)
    and not word.named(body, "target")
    and steps.uses_of_x(body) == 0
    and not steps.needs_a_loop(body)
  return body and is_sound and { declared.ability("replacement", "damage", body) } or nil
end

---The keywords that say the same, which the bot's foresight knows of.
---@param harm Harm
---@return Things? bearer
---@return string[]? keywords
local function as_keywords(harm)
  local bearer = (harm.to or harm.by) --[[@as Word]]
  local is_one = bearer == itself
    or bearer == host
    or word.is_a(bearer, "target") and type(bearer[1]) == "table"
  local is_plain = (harm.sort == nil or harm.sort == COMBAT) and (harm.by or bearer) == bearer
  if not (is_one and is_plain) or word.is_a(bearer, "target") and (bearer[2].players or bearer[2].zone) then
    return nil
  end
  local sort = harm.sort and "combat-damage" or "damage"
  return bearer, list.join({ harm.to and "prevents-" .. sort }, { harm.by and "deals-no-" .. sort })
end

---What lets "that creature", "that player" and "prevented this way" be said of the damage.
---@param said Said
---@param harm Harm
---@return Harm
local function spoken_of(said, harm)
  said.amount, said.player, said.is_preventing = that_much, victim, true
  Said.mention(said, harm.to == itself and itself or victim, "creature permanent")
  return harm
end

---@param _ Said
---@param first Harm
---@param second Harm?
---@return Harm?
local function together(_, first, second)
  local clashes = second and (first.to and second.to or first.by and second.by)
  return not clashes and word.with(first, second) or nil
end

---@param said Said
---@param sort Harm
---@param parties Harm?
---@param lasts Lasts?
---@param later Harm?
---@return Effect?
local function preventing(said, sort, parties, lasts, later)
  local harm, until_when = together(said, parties or {}, later), lasts or said.lasts
  if not harm or not phrase.is_timed(until_when) then
    return nil
  end
  harm.sort = sort.sort
  local bearer, keywords = as_keywords(harm)
  local rule = rule_for(harm, { instead = {} })
  said.amount = nil
  if harm.sort == COMBAT and not (harm.to or harm.by) and until_when == "end of turn" then
    return fog()
  elseif bearer and keywords and not said.card.text:find("prevented this way") then
    return until_when == "end of turn" and gains(#keywords == 1 and keywords[1] or keywords, bearer)
      or change({ gain = keywords }, bearer, until_when)
  end
  return rule and meanwhile(rule --[[@as Meanwhile]], until_when ~= "end of turn" and until_when or nil)
end

---It is done each time that the last effect prevents damage.
---@param effect Effect
---@return Clause[]
local function with_each_prevention(effect)
  return {
    steps.amending(function(last)
      local is_prevention = word.is_a(last, "meanwhile") and last[1].of == "damage" and last[1].instead
      return is_prevention and meanwhile(word.with(last[1], { instead = effect }), last[2]) or nil
    end),
  }
end

---@param said Said
---@return Number?
local function amount_prevented(said)
  return said.is_preventing and that_much or nil
end

---@type Topic
return {
  damage_sort = {
    ["damage"] = {},
    ["combat damage"] = { sort = COMBAT },
    ["noncombat damage"] = { sort = no(COMBAT) },
  },

  harmed = {
    ["<things>"] = phrase.same,
    ["you"] = you,
    ["<marked_player>"] = phrase.same,
    ["an opponent | your opponents"] = each_opponent,
    ["a player | players"] = each_player,
    ["a permanent or player"] = "any",
    ["<one_kind>"] = function(_, kind)
      return not kind.form and each(kind.filter) or nil
    end,
    ["(you|an opponent) (and|or|and/or) (<one_kind> | <kind>)"] = function(said, ...)
      local kind = phrase.same(said, ...)
      return not kind.form and { said.first == "you" and you or each_opponent, each(kind.filter) } or nil
    end,
  },

  source_kind = {
    ["[<color> [or <color>]] source(s) [<detail>]"] = function(said, first, second, detail)
      local colors = first and { color = table.concat(phrase.listed(said, first, second), " ") }
      local is_placed = detail and (detail.zone or detail.among)
      local filter = not is_placed and filters.both(colors or {}, detail or {})
      return filter and (next(filter) and each(filter) or "any") or nil
    end,
  },

  harmer = {
    ["<things>"] = phrase.same,
    ["[a] <source_kind>"] = phrase.same,
    ["another <source_kind>"] = function(_, things)
      return word.is(things) and each(word.with(things[1], { other = true })) or nil
    end,
    ["<one_kind>"] = function(_, kind)
      return not kind.form and each(kind.filter) or nil
    end,
  },

  party = {
    ["to <harmed>"] = function(_, things)
      return not word.named(things, "some") and { to = things } or nil
    end,
    ["by <harmer>"] = function(_, things)
      return not word.named(things, "some") and { by = things } or nil
    end,
    ["to and dealt by <definite>"] = function(_, things)
      return as_keywords { to = things } and { to = things, by = things } or nil
    end,
  },

  parties = { ["<party> [<party>]"] = together },

  -- "If a source would deal damage to you".
  threat = {
    ["<harmer> would deal <damage_sort> [to <harmed>]"] = function(said, by, sort, to)
      local harm = spoken_of(said, { by = by, sort = sort.sort, to = to })
      return not word.named(harm, "some") and harm or nil
    end,
    ["<damage_sort> would be dealt <parties>"] = function(said, sort, parties)
      return not (parties.to and parties.to == parties.by) and spoken_of(said, word.with(parties, sort))
        or nil
    end,
    ["<harmed> would be dealt <damage_sort>"] = function(said, to, sort)
      return not word.named(to, "some") and spoken_of(said, { to = to, sort = sort.sort }) or nil
    end,
  },

  same_victim = { ["to (that (permanent|player|creature) [or (permanent|player)] | it | you | them)"] = true },

  -- What becomes of it.
  mitigation = {
    ["prevent that damage [(.|and) <sentence>]"] = function(said, all)
      local effect = all and steps.effect(all)
      -- It would be done once for each source, where damage at one time is one event.
      local is_once_only = word.is_a(effect, "remove_counter") and not word.named(effect, "that_much")
      return said.targets == 0 and (effect or not all) and not is_once_only and { instead = effect or {} }
        or nil
    end,
    ["prevent <figure> of that damage"] = function(_, less)
      return less ~= X and { amount = plus(that_much, -less) } or nil
    end,
    ["prevent half that damage , rounded up"] = { amount = times(0.5, that_much) },
    ["prevent all but 1 of that damage"] = { amount = 1 },
    ["(it|that source|that creature) deals <more_damage> [<same_victim>] instead"] = function(_, amount)
      return { amount = amount }
    end,
    ["instead (it|that source) deals <more_damage> [<same_victim>]"] = function(_, amount)
      return { amount = amount }
    end,
  },

  more_damage = {
    ["<multiple> damage"] = phrase.same,
    ["that much damage plus <figure>"] = phrase.as(plus, that_much),
    ["that much damage minus <figure>"] = function(_, less)
      return less ~= X and plus(that_much, -less) or nil
    end,
  },

  counted = { ["1 damage prevented this way"] = amount_prevented },

  plain_quantity = { ["the [amount of] damage prevented this way"] = amount_prevented },

  static_prevention = {
    ["prevent all <damage_sort> that would be dealt <parties>"] = function(_, sort, parties)
      return word.with(parties, sort)
    end,
    ["prevent all <damage_sort> [that] <harmer> would deal [to <harmed>]"] = function(_, sort, by, to)
      return { sort = sort.sort, by = by, to = to }
    end,
  },

  lasting_change = {
    ["<static_prevention>"] = function(_, harm)
      local bearer, keywords = as_keywords(harm)
      return bearer and { { affects = bearer == host and { attached = true } or nil, gain = keywords } }
    end,
  },

  replacement = {
    ["[as long as <condition> ,] <static_prevention> ."] = function(_, condition, harm)
      return not as_keywords(harm) and standing(rule_for(harm, { instead = {} }, condition)) or nil
    end,
    ["[as long as <condition> ,] if <threat> , <mitigation> ."] = function(_, condition, harm, outcome)
      return standing(rule_for(harm, outcome, condition))
    end,
    ["double all damage [that] <harmer> would deal ."] = function(_, by)
      return standing(rule_for({ by = by }, { amount = times(2, that_much) }))
    end,
  },

  -- The qualities that only permanents have. The engine has keywords for the others.
  permanent_quality = {
    ["<subtype>"] = function(_, name)
      return subtypes[name].of == "creature" and { name = name, filter = { subtype = name } } or nil
    end,
    ["planeswalkers"] = { name = "planeswalkers", filter = { type = "planeswalker" } },
    ["lands"] = { name = "lands", filter = { type = "land" } },
  },

  permanent_qualities = {
    ["from <permanent_quality> [([,] and | ,) <permanent_qualities>]"] = phrase.chained,
  },

  keyword_item = {
    ["protection <permanent_qualities>"] = function(_, qualities)
      local shunned = each(filters.any(list.map(qualities, function(quality)
        return quality.filter
      end)))
      return { declared.ability("static", "protection", { protected_from = shunned }) }
    end,
  },

  ability = {
    ["protection <permanent_qualities>"] = function(_, qualities)
      local names = list.map(qualities, function(quality)
        return quality.name
      end)
      return { rules = "Protection from " .. table.concat(names, " and from ") }
    end,
  },

  event_clause = {
    ["<things> gain(s) protection from the color of your choice until end of turn"] = phrase.as(protect),
  },

  order = {
    ["prevent all <damage_sort> that would be dealt [<parties>] [<duration> [<party>]]"] = preventing,
    ["prevent all <damage_sort> [that] <harmer> would deal [to <harmed>] [<duration>]"] = function(
      said,
      sort,
      by,
      to,
      lasts
    )
      return preventing(said, sort, { by = by, to = to }, lasts)
    end,
    ["prevent the next <amount> damage that would be dealt to <victim> this turn"] = phrase.as(shield),
  },

  sentence = {
    ["for each 1 damage prevented this way , <clauses>"] = function(_, all)
      local effect = steps.effect(all) --[[@as Word]]
      local is_one_token = word.is_a(effect, "create") and (effect[2] or 1) == 1
      return is_one_token and with_each_prevention(steps.with_argument(effect, 2, that_much)) or nil
    end,
    ["you gain life equal to the damage prevented this way"] = function(said)
      return not said.is_preventing and with_each_prevention(gain_life(that_much)) or nil
    end,
  },
}
