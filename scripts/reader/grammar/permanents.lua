-- What is done to permanents where they stand: changes, counters, tapping and control.

local Said = require "scripts.reader.said"
local list = require "scripts.list"
local phrase = require "scripts.reader.phrase"
local steps = require "scripts.reader.steps"
local word = require "scripts.words.word"

---The plainest word for a change.
---@param changes table The fields of a `Change`, or of a static ability.
---@param what Things
---@param lasts Lasts
---@return Effect?
local function changed(changes, what, lasts)
  local fields = table.concat(word.keys(changes), " ")
  if word.named(what, "cards_in") or word.is_a(what, "target") and what[2].zone == "stack" then
    return nil
  elseif changes.unblockable_by then
    -- Only a static ability can say this.
    return nil
  elseif changes.goaded then
    local lasting = word.with(changes, { goaded_by = you })
    lasting.goaded = nil
    return lasts ~= "end of turn" and change(lasting, what, lasts) or change(lasting, what)
  elseif lasts ~= "end of turn" then
    return change(changes, what, lasts)
  elseif fields == "gain" then
    return gains(#changes.gain == 1 and changes.gain[1] or changes.gain, what)
  elseif fields == "power toughness" or fields == "power" or fields == "toughness" then
    return pump(changes.power or 0, changes.toughness or 0, what)
  end
  return change(changes, what)
end

---A change with no duration lasts for good, but one that says "gets" always has a duration.
---@param said Said
---@param what Things
---@param changes table A `Change`, and what its wording implies.
---@param lasts Lasts?
---@return Effect?
local function changing(said, what, changes, lasts)
  lasts = lasts or said.lasts or changes.is_for_a_turn and "end of turn" or nil
  -- With no duration, "it has" says more of a token that is being made.
  local needs_a_duration = changes.power or changes.toughness or changes.is_a_state
  changes = word.with(changes)
  changes.is_a_state, changes.is_for_a_turn = nil, nil
  -- What a spell gains is lost as it resolves.
  local is_a_spell = what == that_object and said.event == "cast"
  return (lasts or not needs_a_duration) and not is_a_spell and changed(changes, what, lasts or "forever")
    or nil
end

---@param last Word
---@return Effect?
local function keeping_its_types(last)
  local changes = word.is_a(last, "change") and word.with(last[1])
  if changes and changes.types then
    changes.only_types, changes.only_subtypes = nil, nil
    return steps.with_argument(last, 1, changes)
  end
end

---@param make fun(kind: string, count: Number, what: Things): Effect
---@return fun(said: Said, counters: table[], what: Things, scale: function?): Word[]?
local function counting(make)
  return function(_, counters, what, scale)
    local effects = list.map(counters, function(counter)
      local count = phrase.scaled(counter.count, scale)
      return count and make(counter.kind, count, what)
    end)
    return #effects == #counters and (#effects == 1 or not word.named(what, "some")) and effects or nil
  end
end

---@param kind string
---@param what Things
---@return Effect
local function doubled(kind, what)
  return for_each(what, add_counter(kind, counters_on(kind, current), current))
end

---@param things Things
---@return boolean
local function is_one(things)
  local how = word.is_a(things, "target") and things[2] or {}
  return word.is(things) and not word.named(things, "each") and (how.count or how.up_to or 1) == 1
end

---@param said Said
---@param what Things
---@param model Things
---@param lasts Lasts?
---@param except CopyExcept?
---@return Effect?
local function copying(said, what, model, lasts, except)
  lasts = lasts or said.lasts
  Said.in_passing(said, model)
  except = word.with(except, { lasts = lasts })
  return is_one(model)
      and (lasts or "end of"):find("^end of")
      and become_copy(model, next(except) and except or nil, what)
    or nil
end

---@param kind string
---@param from Things
---@param to Things
---@return Effect
local function moved_over(kind, from, to)
  return given(fits(from, { counter = kind }), { remove_counter(kind, 1, from), add_counter(kind, 1, to) })
end

---@type Topic
return {
  counter = {
    ["an additional x <counter_kind> counters"] = function(_, kind)
      return { count = X, kind = kind }
    end,
    ["[<count> | a number of] [additional] <counter_kind> counter(s)"] = function(_, count, kind)
      return { count = count, kind = kind }
    end,
  },

  counters = {
    ["<counter> [[,] and <counter> | , <counters>]"] = function(said, first, second, rest)
      return phrase.joined(said, { first }, { second }, rest)
    end,
  },

  -- The player whom "you" have do something.
  made_to = {
    ["<one_player>"] = function(said, player)
      said.doer = player
      return player
    end,
  },

  -- With the permanents for its subject.
  event_clause = {
    ["<things> [each] <changes> [<duration>]"] = changing,
    ["<things> [each] <changes> <duration> and <changes> <duration>"] = function(
      said,
      what,
      first,
      lasts,
      second,
      until_when
    )
      local effects = { changing(said, what, first, lasts), changing(said, what, second, until_when) }
      return #effects == 2 and not word.named(what, "some") and effects or nil
    end,
    ["<things> get(s) <boost> <duration> for each <counted>"] = function(_, what, boost, lasts, counted)
      local changes = {}
      for field, size in pairs(boost) do
        changes[field] = size == 1 and counted or size ~= 0 and times(size, counted) or nil
      end
      return changed(changes, what, lasts)
    end,
    ["<object> <changes> <duration> and deals <blows>"] = function(said, what, changes, lasts, blows)
      local first = changing(said, what, changes, lasts)
      return first
        and phrase.chained(
          said,
          first,
          list.map(blows, function(blow)
            return damage(blow.amount, blow.victims, what ~= itself and what or nil)
          end)
        )
    end,
    ["<things> can't be regenerated this turn"] = phrase.as(gains, "cant-regenerate"),
    ["<things> attack(s) this turn if able"] = phrase.as(gains, "must-attack"),
    ["<things> <changes> <duration> and attack(s) <duration> if able"] = function(
      said,
      what,
      changes,
      lasts,
      must_until
    )
      local first = not word.named(what, "some") and changing(said, what, changes, lasts)
      return first and { first, changed({ gain = { "must-attack" } }, what, must_until) } or nil
    end,
    ["(<object> | <targets>) gains your choice of <keyword> (or | , <keyword> , or) <keyword> <duration>"] = function(
      said,
      ...
    )
      local names = phrase.listed(said, ...)
      local what, lasts = table.remove(names, 1), table.remove(names)
      return one_of(list.map(names, function(name)
        return changed({ gain = { name } }, what, lasts)
      end))
    end,
    ["(it 's|they're) still [a] land(s)"] = steps.amending(keeping_its_types),
    ["<things> (doesn't|don't) untap during (its controller 's|their controller 's|their controllers 's|your) next untap step(s)"] = phrase.as(
      freeze
    ),
    ["<definite> fights <definite>"] = function(_, first, second)
      return first ~= second and is_one(first) and is_one(second) and fight(first, second) or nil
    end,
    ["<object> becomes a copy of <definite> [<duration>] [, except <exceptions>]"] = copying,
  },

  order = {
    ["put <counters> on <things> [<scale>]"] = counting(add_counter),
    ["put <counters> <scale> on <things>"] = function(said, counters, scale, what)
      return counting(add_counter)(said, counters, what, scale)
    end,
    ["put <counters> on <things> and <counters> on <things>"] = function(said, first, what, second, other)
      local one, two = counting(add_counter)(said, first, what), counting(add_counter)(said, second, other)
      return one and two and list.join(one, two)
    end,
    ["remove <counters> from <things>"] = counting(remove_counter),
    ["remove all <counter_kind> counters from <things>"] = function(_, kind, what)
      return for_each(what, remove_counter(kind, counters_on(kind, current), current))
    end,
    ["remove all counters from <things>"] = phrase.as(clear_counters),
    ["double the number of each kind of counter on <things>"] = phrase.as(double_counters),
    ["put (those|its) counters on <definite>"] = function(said, bearer)
      local is_gone = said.event == "dies" or said.event == "leaves"
      return is_gone and is_one(bearer) and copy_counters(that_object, bearer) or nil
    end,
    ["move (a|an) <counter_kind> counter from <object> onto <definite>"] = function(_, kind, from, to)
      return is_one(to) and moved_over(kind, from, to) or nil
    end,
    ["move all counters from <object> onto <definite>"] = function(_, from, to)
      return is_one(to) and { copy_counters(from, to), clear_counters(from) } or nil
    end,
    ["have <object> become a copy of <definite> [<duration>] [, except <exceptions>]"] = copying,
    ["have <made_to> <deed>"] = function(_, _, effect)
      return effect
    end,
    ["double the number of <counter_kind> counters on <things>"] = phrase.as(doubled),
    ["double the power of <things> <duration> | double <of_object> power <duration>"] = function(said, ...)
      local what, lasts = table.unpack(phrase.listed(said, ...))
      local growth = changed({ power = power_of(current) }, current, lasts)
      return growth and for_each(what, growth)
    end,
    ["double the power and toughness of <things> <duration>"] = function(_, what, lasts)
      local growth = changed({ power = power_of(current), toughness = toughness_of(current) }, current, lasts)
      return growth and for_each(what, growth)
    end,
    ["choose <definite>"] = function(_, what)
      return word.is_a(what, "some") and pick(what) or nil
    end,
    ["put your choice of <counter> (or | , <counter> , or) <counter> on <definite>"] = function(said, ...)
      local counters = phrase.listed(said, ...)
      local bearer = table.remove(counters)
      return not word.named(bearer, "some")
          and one_of(list.map(counters, function(counter)
            return add_counter(counter.kind, counter.count, bearer)
          end))
        or nil
    end,
    ["move (a|an) <counter_kind> counter from <targets> onto (<definite> | a second <targets>)"] = function(
      _,
      kind,
      from,
      to,
      second
    )
      if second then
        second[2].apart = true
      end
      return is_one(from) and is_one(to or second) and moved_over(kind, from, to or second) or nil
    end,
    ["tap <things>"] = phrase.as(tap),
    ["untap <things>"] = phrase.as(untap),
    ["regenerate <things>"] = phrase.as(regenerate),
    ["goad <things>"] = phrase.as(goad),
    ["attach <definite> to (it | <definite>)"] = function(said, what, bearer)
      bearer = bearer
        or Said.recall(said, function(mention)
          return not mention.many and mention.things ~= what
        end)
      return bearer and bearer ~= what and is_one(bearer) and attach(bearer, what ~= itself and what or nil)
        or nil
    end,
    ["have <things> <changes> [<duration>]"] = changing,
    ["have <definite> fight <definite>"] = function(_, first, second)
      return first ~= second and is_one(first) and is_one(second) and fight(first, second) or nil
    end,
    ["choose <targets> [and <targets>] | choose <one_player>"] = {},
  },

  deed = {
    ["gain(s) control of <things> [<duration>]"] = function(said, what, lasts)
      lasts = lasts or said.lasts
      local is_kept_track_of = lasts == nil or lasts == "end of turn" or lasts:find("^while")
      return is_kept_track_of and gain_control(what, lasts, said.doer ~= you and said.doer or nil) or nil
    end,
  },
}
