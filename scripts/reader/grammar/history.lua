-- What has happened in this turn, and the triggers and replacements that last for a while.

local Said = require "scripts.reader.said"
local declared = require "scripts.reader.declared"
local phrase = require "scripts.reader.phrase"
local steps = require "scripts.reader.steps"
local word = require "scripts.words.word"

local IS_DYING = both(event_has("from", "battlefield"), event_has("to", "graveyard"))
local ENTERED = { creature = "creatures_entered", artifact = "artifacts_entered", land = "lands_entered" }

---@param tally string
---@param players? Things
---@return fun(said: Said, bound: Bound?): Condition
local function so_many(tally, players)
  return function(_, bound)
    local number = this_turn(tally, players)
    return bound and bound(number) or at_least(number, 1)
  end
end

---Nobody reports an attack on another person, so this is known only of the card itself, and not of what bears its text.
---@param attacked boolean
---@return fun(said: Said, object: Things): Condition?
local function having_attacked(attacked)
  return function(said, object)
    return object == itself and said.card.name ~= "" and fits(object, { attacked = attacked }) or nil
  end
end

---@param said Said
---@param start { targets: integer }
---@param events Event[]
---@param all Clause[]
---@param lasts Lasts
---@return Clause[]?
local function for_a_while(said, start, events, all, lasts)
  local event, effect = events[1], steps.effect(all)
  local is_plain = #events == 1 and not event.frequency and not word.is(event.player)
  local has_new_target = word.find(effect, function(part)
    return part.word.name == "target" and part[2].nth > start.targets
  end)
  said.event, said.amount, said.player, said.mention = nil, nil, nil, nil
  if
    not (effect and is_plain and phrase.is_timed(lasts))
    or has_new_target
    or steps.uses_of_x(effect) > 0
  then
    return nil
  end
  return { meanwhile(word.with(event, { effect = effect }), lasts ~= "end of turn" and lasts or nil) }
end

---@type Topic
return {
  entered = function(written)
    return ENTERED[(written:gsub("s$", ""))]
  end,

  one_condition = {
    ["you('ve) created <some_or_bound> token(s) this turn"] = so_many "tokens_created",
    ["you('ve) sacrificed <some_or_bound> permanent(s) this turn"] = so_many "permanents_sacrificed",
    ["you('ve) discarded <some_or_bound> card(s) this turn"] = so_many "cards_discarded",
    ["a permanent (you controlled left the battlefield|left the battlefield under your control) this turn"] = so_many "permanents_left",
    ["<some_or_bound> <entered> entered [the battlefield] under your control this turn"] = function(
      said,
      bound,
      tally
    )
      return so_many(tally)(said, bound)
    end,
    ["you had <some_or_bound> <entered> enter the battlefield under your control this turn"] = function(
      said,
      bound,
      tally
    )
      return so_many(tally)(said, bound)
    end,
    ["an opponent (was|has been) dealt [<bound>] damage this turn"] = function(said, bound)
      return for_any(each_opponent, so_many("damage_taken", current)(said, bound))
    end,
    ["<object> attacked this turn"] = having_attacked(true),
    ["<object> (didn't attack|hasn't attacked) this turn"] = having_attacked(false),
    ["<object> was dealt damage this turn"] = function(_, object)
      return fits(object, { damaged = true })
    end,
  },

  counted = {
    ["token(s) you('ve) created this turn"] = this_turn "tokens_created",
    ["card(s) you('ve) discarded this turn"] = this_turn "cards_discarded",
    ["<entered> (that entered|you had enter) the battlefield under your control this turn"] = phrase.as(
      this_turn
    ),
    ["opponent(s) (who|that) (was|were) dealt combat damage this turn"] = number_of(
      those_where(each_opponent, at_least(this_turn("combat_damage_taken", current), 1))
    ),
  },

  detail = {
    ["that attacked this turn"] = { attacked = true },
    ["that didn't attack this turn"] = { attacked = false },
    ["that (was|were) dealt damage this turn"] = { damaged = true },
    ["dealt damage by ~ this turn"] = { damaged_by_this = true },
    ["that (was|were) put there from the battlefield this turn"] = { came_from = "battlefield" },
    ["that (was|were) put there [from anywhere] this turn"] = { came_from = true },
  },

  one_player = {
    ["each player ~ attacked this turn"] = players_attacked_by(itself),
  },

  definite = {
    ["each <kind> whose controller was dealt combat damage by ~ this turn"] = function(said, kind)
      Said.result(said, kind.noun, true)
      return not kind.form and such(permanents_of(players_hit_by(itself)), kind.filter) or nil
    end,
  },

  -- It takes no words. An event within another's effect would take its words, such as "that player".
  outside_any_event = {
    [""] = function(said)
      return not said.event and { targets = said.targets } or nil
    end,
  },

  about = {
    ["(that|target) creature"] = function(said)
      local known = said.first == "that" and Said.another(said)
        or said.first == "target" and Said.target(said, { type = "creature" })
      return known
          and Said.mention(said, that_object, "creature")
          and { subject = "any", when = is_among(that_object, known) }
        or nil
    end,
  },

  sentence = {
    ["<outside_any_event> <duration> , whenever <event> , <sentence>"] = function(
      said,
      start,
      lasts,
      events,
      all
    )
      return for_a_while(said, start, events, all, lasts)
    end,
    ["<outside_any_event> (when|whenever) <event> this turn , <sentence>"] = function(
      said,
      start,
      events,
      all
    )
      return for_a_while(said, start, events, all, "end of turn")
    end,
    ["if (<object> [or planeswalker] | <doomed_kind>) would die this turn , exile it instead"] = function(
      said,
      ...
    )
      local doomed = phrase.same(said, ...)
      local is_kept = word.is_a(doomed, "target") or doomed == those
      local when = is_kept and both(IS_DYING, is_among(that_object, doomed))
        or not doomed.word and both(IS_DYING, fits(that_object, doomed))
      return when
          and { meanwhile { of = "moves", subject = "any", when = when, instead = exile(that_object) } }
        or nil
    end,
  },

  doomed_kind = {
    ["<one_kind>"] = function(_, kind)
      return not kind.form and kind.filter or nil
    end,
    ["a (creature|permanent) dealt damage this way"] = function(said)
      local is_a_spell = said.card.type:find("Instant") or said.card.type:find("Sorcery")
      return is_a_spell and { damaged_by_this = true } or nil
    end,
  },

  replacement = {
    ["if ~ would die , exile it instead ."] = {
      declared.ability("replacement", "dies", { of = "moves", when = IS_DYING, instead = exile(itself) }),
    },
  },

  event = {
    ["you put (one or more|a) <counter_kind> counter(s) on <about>"] = function(said, kind, about)
      local when = event_has("cause", kind)
      said.event, said.amount = "counters", that_much
      local fields = { on = "counters", player = "you", when = about.when and both(about.when, when) or when }
      return not about.frequency and { word.with(about, fields) } or nil
    end,
  },

  occasion = {
    -- What happened before the card was there would count too, so it must be the card's own doing.
    ["whenever <event> for the first time each turn"] = function(_, events)
      local event = events[1]
      if event.on == "gains life" or event.on == "loses life" then
        local so_far = this_turn(event.on == "gains life" and "life_gained" or "life_lost", that_player)
        return { word.with(event, { when = at_least(that_much, so_far) }) }
      end
      local is_its_own = #events == 1 and not event.subject and (not event.player or event.on == "targeted")
      return is_its_own and { word.with(event, { once = true }) } or nil
    end,
  },
}
