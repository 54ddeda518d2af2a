-- What meddles with other abilities and with the turn: more mana, more triggers, untapping, targeting and phasing.

local declared = require "scripts.reader.declared"
local filters = require "scripts.reader.filters"
local list = require "scripts.list"
local phrase = require "scripts.reader.phrase"
local word = require "scripts.words.word"

local RULED_COUNTERS = phrase.set [[
  deathtouch finality flying haste hexproof indestructible lifelink menace reach shadow shield stun trample vigilance
]]

---@param subject Filter
---@param when Condition?
---@return Item[]
local function triggering_again(subject, when)
  local body = { of = "triggers", subject = subject, when = when, amount = plus(that_much, 1) }
  return { declared.ability("replacement", "triggers", body) }
end

---@param moment Moment
---@return fun(said: Said, kind: Kind): Condition?
local function caused_by(moment)
  return function(_, kind)
    return not kind.form and both(event_has("cause", moment), fits(the_other, kind.filter)) or nil
  end
end

---@param kind Kind
---@return Filter?
local function bearer_of(kind)
  return not kind.form and kind.filter or nil
end

---@param effect Effect
---@return Item[]
local function warded_by(effect)
  return { declared.call("keyword", "ward", effect) }
end

---@type Topic
return {
  ruled_counter = function(written)
    return RULED_COUNTERS[written] and written
  end,

  counter = {
    ["[<count> | a number of] [additional] (<ruled_counter> | <striking>) counter(s)"] = function(
      said,
      count,
      ...
    )
      return { count = count, kind = phrase.same(said, ...) }
    end,
  },

  striking = { ["first strike"] = "first strike", ["double strike"] = "double strike" },

  plain_keyword_ability = { ["(umbra|totem) armor"] = "umbra armor" },

  keyword = {
    ["ward — pay <figure> life"] = function(_, life)
      return life ~= X and ("ward %d life"):format(life) or nil
    end,
  },

  keyword_item = {
    ["ward — <mana_cost> , pay <figure> life"] = function(_, cost, life)
      local mana = life ~= X and cost:match("^{(%d+)}$")
      return mana and { { gain = "ward " .. mana }, { gain = ("ward %d life"):format(life) } } or nil
    end,
    ["ward — discard a card"] = warded_by(discard(1, that_player)),
    ["ward — sacrifice (<one_kind> | <several> <kind>)"] = function(_, one, count, kind)
      return bearer_of(one or kind) and warded_by(edict(count or 1, (one or kind).filter, that_player))
    end,
  },

  -- The permanents that are tapped for mana.
  mana_tapping = {
    ["enchanted <atom> is tapped for mana , its controller adds"] = { attached = true },
    ["you tap <one_kind> for mana , add"] = function(_, kind)
      return bearer_of(kind) and filters.both(kind.filter, { controller = "you" })
    end,
    ["a player taps <one_kind> for mana , that player adds | <one_kind> is tapped for mana , its controller adds"] = function(
      said,
      ...
    )
      return bearer_of(phrase.same(said, ...))
    end,
  },

  extra_mana = {
    ["an additional <symbols>"] = function(_, letters)
      return { extra_mana = letters }
    end,
    ["an additional one mana of any color"] = { extra_mana = "P" },
    ["an additional two mana in any combination of colors"] = { extra_mana = "PP" },
    ["an additional one mana of the chosen color"] = { extra_mana = chosen "mana" },
    ["one mana of any type that (land|permanent) produced"] = { extra_alike = 1 },
  },

  trigger_cause = {
    ["<one_kind> entering [the battlefield]"] = caused_by "enters",
    ["<one_kind> dying"] = caused_by "dies",
    ["<one_kind> attacking"] = caused_by "attacks",
    ["you casting or copying <spell_kind>"] = function(_, filter)
      return both(
        both(event_has("cause", "cast", "copies"), is_among(that_player, you)),
        fits(the_other, filter)
      )
    end,
  },

  once_more = { [", (it|that ability) triggers an additional time ."] = true },

  permanent_line = {
    ["whenever <mana_tapping> <extra_mana> ."] = function(_, affects, extra)
      return { declared.ability("static", "extra mana", word.with(extra, { affects = affects })) }
    end,
    ["if <trigger_cause> causes a triggered ability of <one_kind> to trigger <once_more>"] = function(
      _,
      cause,
      kind
    )
      return bearer_of(kind) and triggering_again(kind.filter, both(is_in(that_object, "battlefield"), cause))
    end,
    ["if a triggered ability of <one_kind> [or <one_kind>] triggers <once_more>"] = function(
      said,
      first,
      second
    )
      local kinds = phrase.listed(said, first, second)
      local each_kind = list.map(kinds, bearer_of)
      local any = #each_kind == #kinds and filters.any(each_kind)
      -- In "a Shaman or another Wizard you control", both are yours.
      local subject = any and filters.both(any, { controller = kinds[#kinds].filter.controller })
      return subject and triggering_again(subject, is_in(that_object, "battlefield")) or nil
    end,
    ["untap <definite> during each other player 's untap step ."] = function(_, what)
      local all = word.is_a(what, "each") or what == itself
      local body = { on = "untap", at_once = true, player = "opponent", effect = untap(what) }
      return all and { declared.ability("triggered", "untap", body) } or nil
    end,
  },

  aimer = {
    ["a spell or ability"] = {},
    ["a spell"] = { when = event_has("cause", "spell") },
  },

  happens = {
    ["become(s) untapped"] = { { on = "untaps" } },
    ["become(s) the target of <aimer> [<aimers_side>]"] = function(said, aimer, player)
      said.player = player == "opponent" and that_player or said.player
      return { word.with(aimer, { on = "targeted", player = player }) }
    end,
  },

  aimers_side = { ["an opponent controls"] = "opponent", ["you control"] = "you" },

  event_clause = {
    ["<things> phase(s) out"] = phrase.as(phase_out),
  },

  duration = {
    ["for as long as ~ remains on the battlefield"] = "while there",
    ["for the rest of the game"] = "forever",
    ["for as long as you control ~"] = "while controlled",
    ["for as long as ~ remains tapped"] = "while tapped",
  },
}
