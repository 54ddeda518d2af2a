-- What a permanent lets its controller cast and play, what it gives their spells, and what it forbids.

local declared = require "scripts.reader.declared"
local filters = require "scripts.reader.filters"
local known = require "scripts.reader.known"
local list = require "scripts.list"
local phrase = require "scripts.reader.phrase"
local steps = require "scripts.reader.steps"
local word = require "scripts.words.word"

local SPELL = { not_type = "land" }
local IN_COMBAT = during_steps("begin combat", "end combat")

---A way to play other cards.
---@param name string
---@param body table
---@return Item[]?
local function offering(name, body)
  local is_sound = body.affects and known.without_asking(body)
  return is_sound and { declared.ability("way", name, word.with(body, { nameless = true })) } or nil
end

---A keyword for its controller's spells.
---@param spells Filter?
---@param keyword string
---@param when? Condition
---@return Item[]?
local function granting(spells, keyword, when)
  local body = { spells = true, affects = spells, gain = keyword, when = when }
  return spells and known.without_asking(when) and { declared.ability("static", "static", body) } or nil
end

---@param player string?
---@param spells Filter?
---@param when Condition?
---@return Item[]?
local function forbidding(player, spells, when)
  local subject = spells and (next(spells) and spells or "any")
  local body = { of = "may cast", player = player, subject = subject, when = when, instead = {} }
  return known.without_asking(when) and { declared.ability("replacement", "may cast", body) } or nil
end

---@param filter Filter
---@return Filter?
local function yours(filter)
  return filters.both(filter, { controller = "you" })
end

---@type Topic
return {
  spell_kinds = {
    ["<spell_kind> [and <spell_kind>]"] = function(said, ...)
      return filters.any(phrase.listed(said, ...))
    end,
  },

  playables = {
    ["play (lands|a land)"] = { type = "land" },
    ["play cards | play lands and cast spells"] = {},
    ["cast <spell_kinds>"] = function(_, spells)
      return filters.both(spells, SPELL)
    end,
    ["(play lands and|play a land or) cast <spell_kinds>"] = function(_, spells)
      return next(spells) and filters.any { { type = "land" }, spells } or {}
    end,
  },

  played_from = { ["from your graveyard"] = "graveyard", ["from the top of your library"] = "library" },

  leave_limit = {
    ["once during each of your turns ,"] = { once = true, allowed = turn_of(you) },
    ["once each turn ,"] = { once = true },
    ["during your turn ,"] = { allowed = turn_of(you) },
    ["as long as <condition> ,"] = function(_, condition)
      return { allowed = condition }
    end,
  },

  exiled_afterwards = {
    ["if a spell cast this way would be put into (your|a) graveyard , exile it instead ."] = "exile",
  },

  spell_keyword = { convoke = "convoke", delve = "delve", improvise = "improvise" },
  cast_trigger_keyword = { ["<copying_keyword>"] = phrase.same, ["cascade"] = "cascade" },

  forbidden_when = {
    ["during your turn"] = turn_of(you),
    ["during combat"] = IN_COMBAT,
    ["from graveyards"] = event_has("from", "graveyard"),
    ["from graveyards or libraries"] = event_has("from", "graveyard", "library"),
    ["from anywhere other than their hands"] = no(event_has("from", "hand")),
  },

  forbidden_to = {
    ["you"] = "you",
    ["your opponents | each opponent"] = "opponent",
    ["players | each player"] = "any",
  },

  casting_time = {
    ["during combat"] = IN_COMBAT,
    ["during your turn"] = turn_of(you),
    ["during an opponent 's turn"] = no(turn_of(you)),
    ["before combat or during combat before blockers are declared | before blockers are declared"] = during_steps(
      "upkeep",
      "declare attackers"
    ),
    ["after combat"] = during_steps("second main", "end"),
  },

  permanent_line = {
    ["[<leave_limit>] you may <playables> <played_from> . [<exiled_afterwards>]"] = function(
      _,
      limit,
      cards,
      zone,
      afterwards
    )
      return offering(
        "from the " .. zone,
        word.with(limit, { affects = cards, from = zone, afterwards = afterwards })
      )
    end,
    ["[<leave_limit>] you may cast <spell_kinds> from your hand <for_nothing> ."] = function(
      _,
      limit,
      spells
    )
      return offering(
        "for nothing",
        word.with(limit, { affects = filters.both(spells, SPELL), from = "hand", cost = "0" })
      )
    end,
    ["[<leave_limit>] you may pay <mana_cost> rather than pay the mana cost for <spell_kinds> you cast [<cast_zone>] ."] = function(
      _,
      limit,
      cost,
      spells,
      zone
    )
      local body = word.with(limit, { affects = filters.both(spells, SPELL), cost = cost, from = zone })
      return (zone or "hand") == "hand" and not cost:find("X") and offering("another price", body) or nil
    end,
    ["[<leave_limit>] [each] <kind> (has|have) retrace ."] = function(_, limit, kind)
      local body = {
        affects = filters.both(kind.filter, SPELL),
        from = "graveyard",
        costs = { { discard = { type = "land" } } },
      }
      return kind.zone == "graveyard" and kind.whose == you and offering("retrace", word.with(limit, body))
        or nil
    end,
    ["[<leave_limit>] each <kind> has flashback . the flashback cost is equal to (its|that card 's) mana cost ."] = function(
      _,
      limit,
      kind
    )
      local body = { affects = kind.filter, from = "graveyard", afterwards = "exile" }
      return kind.zone == "graveyard" and kind.whose == you and offering("flashback", word.with(limit, body))
        or nil
    end,
    ["[<leave_limit>] you may cast <spell_kinds> as though they had flash ."] = function(_, limit, spells)
      return not (limit and limit.once) and granting(yours(spells), "flash", limit and limit.allowed) or nil
    end,
    ["(any player|each player) may cast <spell_kinds> as though they had flash ."] = function(_, spells)
      return granting(spells, "flash")
    end,
    ["[each] <spell_kind> you cast (has|have) <spell_keyword> ."] = function(_, spells, keyword)
      return granting(yours(spells), keyword)
    end,
    ["[each] <spell_kind> you cast [<cast_detail>] [<detail>] (has|have) <cast_trigger_keyword> ."] = function(
      _,
      spells,
      when,
      detail,
      name
    )
      local filter = not (detail and (detail.zone or detail.among)) and filters.both(spells, detail or {})
      return filter and { declared.call("keyword", name, filter, when, "granted " .. name) } or nil
    end,
    ["<spell_kind> can't be countered ."] = function(_, spells)
      return granting(spells, "cant-be-countered")
    end,
    ["the first <first_spell> has <spell_keyword> ."] = function(_, spells, keyword)
      return granting(yours(spells), keyword, at_least(0, cast_this_turn(spells)))
    end,
    ["the first <first_spell> has <cast_trigger_keyword> ."] = function(_, spells, name)
      return {
        declared.call("keyword", name, spells, at_least(1, cast_this_turn(spells)), "granted " .. name),
      }
    end,
    ["the first <first_spell> <cheapening> ."] = function(_, spells, amount)
      local body = {
        of = "price",
        subject = spells,
        player = "you",
        when = at_least(0, cast_this_turn(spells)),
        amount = amount,
      }
      return known.without_asking(body) and { declared.ability("replacement", "price", body) } or nil
    end,
    ["<forbidden_to> can't cast <spell_kind> [<forbidden_when>] ."] = function(_, player, spells, when)
      return forbidding(player, spells, when)
    end,
    ["<forbidden_to> can't cast more than one spell each turn ."] = function(_, player)
      return forbidding(player, {}, at_least(this_turn("spells_cast", that_player), 1))
    end,
    ["players can cast spells only during their own turns ."] = forbidding(
      "any",
      {},
      no(turn_of(that_player))
    ),
    -- The bot has nothing to gain by a look, as it plays from the top whenever it may.
    ["you may look at the top card of your library any time ."] = {},
    ["play with the top card of your library revealed ."] = {
      declared.ability("triggered", "top card", { on = "state", at_once = true, effect = show_top() }),
    },
  },

  first_spell = {
    ["<kind> you cast [<detail>] each turn"] = function(_, kind, detail)
      local is_plain = kind.form == "spell"
        and not kind.many
        and not (detail and (detail.zone or detail.among))
      return is_plain and filters.both(kind.filter, detail or {}) or nil
    end,
  },

  cast_zone = {
    ["from your hand"] = "hand",
    ["from (your|a) graveyard"] = "graveyard",
    ["from exile"] = "exile",
    ["from (your|a) library"] = "library",
  },

  any_line = {
    ["cast ~ only <casting_time> ."] = function(_, condition)
      return forbidding(nil, nil, no(condition))
    end,
    ["cast ~ only if <condition> ."] = function(_, condition)
      return forbidding(nil, nil, no(condition))
    end,
    ["you can't cast ~ unless <condition> ."] = function(_, condition)
      return forbidding(nil, nil, no(condition))
    end,
    ["you may cast ~ as though it had flash if you pay <mana_cost> more to cast it ."] = function(_, cost)
      return { declared.ability("way", "flash", { extra = cost, flash = true, nameless = true }) }
    end,
    ["you may cast ~ as though it had flash if <condition> . | ~ has flash as long as <condition> ."] = function(
      said,
      ...
    )
      local body = { flash = true, nameless = true, allowed = phrase.same(said, ...) }
      return known.without_asking(body)
          and steps.uses_of_x(body) == 0
          and { declared.ability("way", "flash", body) }
        or nil
    end,
    ["you may cast ~ from your graveyard by <payments> (rather than paying its mana cost|in addition to paying its other costs) ."] = function(
      said,
      costs
    )
      local is_instead = said.card.text:find("rather than paying its mana cost")
      local body = { from = "graveyard", nameless = true, costs = costs.costs }
      body[is_instead and "cost" or "extra"] = costs.cost or is_instead and "0" or nil
      return { declared.ability("way", "from the graveyard", body) }
    end,
  },

  payment = {
    ["paying <mana_cost>"] = function(_, cost)
      return { cost = cost }
    end,
    ["paying <figure> life"] = function(_, life)
      return life ~= X and { costs = { { life = life } } } or nil
    end,
    ["<giving_up> <cards_given>"] = function(_, verb, cards)
      local kind = cards.kind
      local is_plain = not kind.zone
        and (kind.form == "card") == (verb == "discard")
        and not kind.filter.controller
      return is_plain and { costs = { { [verb] = kind.filter, count = cards.count } } } or nil
    end,
  },

  giving_up = { discarding = "discard", sacrificing = "sacrifice" },

  payments = {
    ["<payment> [and <payment>]"] = function(_, first, second)
      local both_costs = list.join(first.costs or {}, second and second.costs or {})
      return word.with(word.with(first, second), { costs = both_costs })
    end,
  },
}
