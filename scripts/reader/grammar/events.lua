-- The events that set off a triggered ability: "another creature dies", "you cast a spell".

local Said = require "scripts.reader.said"
local filters = require "scripts.reader.filters"
local known = require "scripts.reader.known"
local list = require "scripts.list"
local phrase = require "scripts.reader.phrase"
local word = require "scripts.words.word"

local and_also, event = phrase.and_also, phrase.event

local COMBAT = event_has("cause", "combat")
local DISCARDED = event_has("cause", "discard", "hand size")
local OWN_CREATURE = { type = "creature", controller = "you" }

---The events that say how much, and those that say to whom.
local MEASURED = {
  hits = true,
  damage = true,
  damaged = true,
  ["gains life"] = true,
  ["loses life"] = true,
  counters = true,
}
local AT_A_PLAYER = { hits = true, attacks = true }

---@param said Said
---@param kind Kind
---@param many? boolean
---@return Event?
local function of_kind(said, kind, many)
  if kind.filter.controller == "opponent" then
    said.player = controller_of(that_object)
  end
  if many then
    said.amount = that_much
  else
    Said.mention(said, that_object, kind.noun)
  end
  return not kind.form
      and not kind.among
      and { subject = kind.filter, frequency = many and "together" or nil }
    or nil
end

---@param said Said
---@param about Event
---@param events Event[]
---@return Event[]?
local function befalling(said, about, events)
  local first = events[1]
  said.event = first.on
  if about.frequency and #events == 1 and first.on == "attacks" and not first.player and not first.when then
    Said.mention(said, each(word.with(about.subject, { attacking = true })), "creature", true)
  end
  said.amount = MEASURED[first.on] and not about.frequency and that_much
    or about.frequency and not MEASURED[first.on] and said.amount
    or nil
  said.player = AT_A_PLAYER[first.on] and first.player ~= "you" and that_player or said.player
  if
    about.frequency
    and first.on == "attacks"
    and #events == 1
    and (first.when or attacks_a_player) == attacks_a_player
  then
    local attackers = word.with(
      about.subject,
      { attacking = true, defender = first.when and first.player ~= "you" and that_player or first.player }
    )
    Said.mention(said, each(attackers), "creature", true)
  end
  return list.map(events, function(one)
    -- A spell deals damage too, and is no permanent.
    local needs_a_permanent = one.on == "damage"
      and type(about.subject) == "table"
      and not next(about.subject)
    local frequency = about.frequency and one.when == attacks_a_player and "each player" or one.frequency
    local when = and_also(about.when, needs_a_permanent and is_in(that_object, "battlefield") or nil)
    return word.with(word.with(about, one), { frequency = frequency, when = and_also(when, one.when) })
  end)
end

---An event that a player brings about.
---@param on Moment
---@param fields? table
---@return fun(said: Said, player: string): Event[]
local function by_a_player(on, fields)
  return function(said, player)
    said.event, said.amount = on, MEASURED[on] and that_much or nil
    return event(on, word.with(fields, { player = player }))
  end
end

---@param on Moment
---@param tally string
---@param fields table
---@return fun(said: Said, player: string, nth: integer): Event[]
local function nth_this_turn(on, tally, fields)
  return function(said, player, nth)
    local so_far = this_turn(tally, that_player)
    -- Several cards may be drawn at once.
    local before = on == "draws" and plus(so_far, times(-1, that_much)) or plus(so_far, -1)
    if on == "cast" then
      Said.mention(said, that_object, "spell")
    end
    local is_nth = both(at_least(so_far, nth), at_least(nth - 1, before))
    return by_a_player(on, word.with(fields, { when = is_nth }))(said, player)
  end
end

---@param when Condition
---@param form? "card"
---@return fun(said: Said, player: string, kind: Kind?, several: Kind?): Event[]?
local function giving_up(when, form)
  return function(said, player, kind, several)
    local given = kind or several
    -- The game knows that a person discards, but not what.
    local is_told = form ~= "card" or player == "you" or not next(given.filter)
    said.is_of_hidden_card = form == "card" and player ~= "you"
    local about = is_told
      and given.form == form
      and of_kind(said, word.with(given, { form = false }), several ~= nil)
    return about and event("moves", word.with(about, { player = player, when = when })) or nil
  end
end

---One of its controller's cards goes from one zone to another.
---@param said Said
---@param kind Kind?
---@param several Kind?
---@param when Condition?
---@return Event[]?
local function moving(said, kind, several, when)
  local cards = kind or several --[[@as Kind]]
  local about = cards.form == "card" and of_kind(said, word.with(cards, { form = false }), several ~= nil)
  local subject = about and filters.both(about.subject, { owner = "you", token = false })
  return about and subject and event("moves", word.with(about, { subject = subject, when = when })) or nil
end

---@type Topic
return {
  about = {
    ["~ | he | she"] = function(said)
      return Said.mention(said, itself, "") and {}
    end,
    ["(enchanted|equipped) <atom>"] = function(said, atom)
      return atom.noun and Said.mention(said, that_object, atom.noun) and { subject = { attached = true } }
    end,
    ["<one_kind>"] = of_kind,
    ["one or more <kind>"] = function(said, kind)
      return of_kind(said, kind, true)
    end,
    ["~ or <one_kind>"] = function(said, kind)
      return of_kind(said, kind) and { subject = filters.any { { this = true }, kind.filter } }
    end,
    ["~ (or|and/or) one or more <kind>"] = function(said, kind)
      return of_kind(said, kind, true)
        and { subject = filters.any { { this = true }, kind.filter }, frequency = "together" }
    end,
    ["~ or (enchanted|equipped) <atom>"] = function(said, atom)
      local either = filters.any { { this = true }, { attached = true } }
      return atom.noun and Said.mention(said, that_object, atom.noun) and { subject = either }
    end,
    ["your commander"] = function(said)
      return of_kind(
        said,
        { class = "noun", filter = { commander = true, owner = "you" }, noun = "creature commander" }
      )
    end,
  },

  happens = {
    ["enter(s)"] = event "enters",
    ["enter(s) under your control"] = event("enters", { player = "you" }),
    ["enters untapped"] = event("enters", { when = fits(that_object, { tapped = false }) }),
    ["enters tapped"] = event("enters", { when = fits(that_object, { tapped = true }) }),
    ["enter(s) from a graveyard"] = event("enters", { when = event_has("from", "graveyard") }),
    ["enter(s) from your graveyard"] = event(
      "enters",
      { when = both(event_has("from", "graveyard"), fits(that_object, { owner = "you" })) }
    ),
    ["enter(s) from exile"] = event("enters", { when = event_has("from", "exile") }),
    ["is (put into exile|exiled) from the battlefield"] = event(
      "leaves",
      { when = event_has("to", "exile") }
    ),
    ["deals damage"] = event("damage", { frequency = "each object" }),
    ["deals combat damage"] = event("damage", { frequency = "each object", when = COMBAT }),
    ["deals damage to you"] = event("damage", { player = "you" }),
    ["deals damage to a creature"] = function(said)
      Said.mention(said, the_other, "creature")
      return event("damage", { when = fits(the_other, { type = "creature" }) })
    end,
    -- No battle is ever in the game.
    ["deal(s) combat damage to a player or battle"] = event "hits",
    ["deals combat damage to a player or planeswalker"] = event(
      "damage",
      { when = both(COMBAT, no(fits(the_other, { type = "creature" }))) }
    ),
    ["enter(s) during your turn"] = event("enters", { when = turn_of(you) }),
    ["die(s) | (is|are) put into a graveyard from the battlefield"] = event "dies",
    ["(is|are) put into your graveyard from the battlefield"] = event(
      "dies",
      { when = fits(that_object, { owner = "you" }) }
    ),
    ["leave(s) the battlefield"] = event "leaves",
    ["attack(s)"] = event "attacks",
    ["attack(s) alone"] = event("attacks", { when = at_least(1, number_of(each { attacking = true })) }),
    ["attack(s) you"] = event("attacks", { player = "you", when = attacks_a_player }),
    ["attack(s) you or a planeswalker you control"] = event("attacks", { player = "you" }),
    ["attack(s) (an opponent|one of your opponents)"] = event(
      "attacks",
      { player = "opponent", when = attacks_a_player }
    ),
    ["attack(s) a player"] = event("attacks", { when = attacks_a_player }),
    ["block(s)"] = event "blocks",
    ["become(s) blocked"] = event "blocked",
    ["become(s) tapped"] = event "taps",
    ["deal(s) combat damage to a player"] = event "hits",
    ["deal(s) combat damage to an opponent"] = event("hits", { player = "opponent" }),
    ["deal(s) combat damage to you"] = event("hits", { player = "you" }),
    ["deals damage to an opponent"] = function(said)
      said.player = that_player
      return event("damage", { player = "opponent" })
    end,
    ["deals damage to a player"] = function(said)
      said.player = that_player
      return event("damage", { when = at_least(number_of(that_player), 1) })
    end,
    ["deals combat damage to a creature"] = function(said)
      Said.mention(said, the_other, "creature")
      return event("damage", { when = both(COMBAT, fits(the_other, { type = "creature" })) })
    end,
    ["is dealt combat damage"] = event("damaged", { when = COMBAT, frequency = "each object" }),
    ["is dealt damage"] = event("damaged", { frequency = "each object" }),
    ["is put into a graveyard from anywhere"] = event("moves", { when = event_has("to", "graveyard") }),
  },

  happenings = { ["<happens> [or <happens>]"] = phrase.joined },

  actor = {
    ["you"] = "you",
    ["an opponent"] = function(said)
      said.player = that_player
      return "opponent"
    end,
    ["a player"] = function(said)
      said.player = that_player
      return "any"
    end,
  },

  ordinal = {
    first = 1,
    second = 2,
    third = 3,
    fourth = 4,
    fifth = 5,
    tenth = 10,
    twelfth = 12,
  },

  event = {
    ["<about> <happenings>"] = befalling,
    ["one or more <counter_kind> counters are put on <about>"] = function(said, kind, about)
      return befalling(said, about, event("counters", { when = event_has("cause", kind) }))
    end,
    ["<actor> cast(s) <spell_kind> [<cast_detail>]"] = function(said, player, filter, when)
      Said.mention(said, that_object, "spell")
      said.x = filter.has_x and x_of(that_object) or nil
      return by_a_player("cast", { subject = next(filter) and filter or "any", when = when })(said, player)
    end,
    ["you cast ~"] = function(said)
      said.event = "cast"
      return Said.mention(said, itself, "") and event "cast"
    end,
    ["you sacrifice ~"] = function(said)
      return Said.mention(said, itself, "") and event("dies", { when = event_has("cause", "sacrifice") })
    end,
    ["<actor> cycle(s) (a|another) card"] = by_a_player(
      "activates",
      { subject = { other = true }, when = event_has("cause", "cycling") }
    ),
    ["you cycle or discard (a|another) card"] = event(
      "moves",
      { subject = { other = true }, player = "you", when = DISCARDED }
    ),
    ["<actor> play(s) <one_kind>"] = function(said, player, kind)
      -- People do not say which land they play.
      local is_told = player == "you" or #word.keys(kind.filter) == 1
      local about = is_told and (kind.filter.type or ""):find("land") and of_kind(said, kind)
      return about
          and event("enters", word.with(about, { player = player, when = event_has("cause", "play") }))
        or nil
    end,
    ["you create (<one_kind> | one or more <kind>)"] = function(said, kind, several)
      local about = (kind or several).filter.token and of_kind(said, kind or several, several ~= nil)
      return about and event("enters", word.with(about, { player = "you" })) or nil
    end,
    ["(a|an) <counter_kind> counter is put on <about>"] = function(said, kind, about)
      return befalling(
        said,
        about,
        event("counters", { when = event_has("cause", kind), frequency = "each one" })
      )
    end,
    ["one or more counters are put on <about>"] = function(said, about)
      return befalling(said, about, event "counters")
    end,
    ["the <ordinal> <counter_kind> counter is put on ~"] = function(_, nth, kind)
      local count = counters_on(kind, itself)
      local is_reached = both(at_least(count, nth), at_least(plus(that_much, nth - 1), count))
      return event("counters", { when = both(event_has("cause", kind), is_reached) })
    end,
    ["you're dealt damage"] = function(said)
      said.amount = that_much
      return event("damage", { subject = "any", player = "you", frequency = "together" })
    end,
    ["you cycle ~"] = function(said)
      said.event = "activates"
      return Said.mention(said, itself, "") and event("activates", { when = event_has("cause", "cycling") })
    end,
    ["<actor> cast(s) (your|their) <ordinal> spell each turn"] = nth_this_turn(
      "cast",
      "spells_cast",
      { subject = "any" }
    ),
    ["<actor> draw(s) (your|their) <ordinal> card each turn"] = nth_this_turn("draws", "cards_drawn", {}),
    ["<actor> draw(s) a card"] = by_a_player("draws", { frequency = "each one" }),
    ["you gain life during your turn"] = function(said)
      return by_a_player("gains life", { when = turn_of(you) })(said, "you")
    end,
    ["you lose life during your turn"] = function(said)
      return by_a_player("loses life", { when = turn_of(you) })(said, "you")
    end,
    ["you cast your first spell during each opponent 's turn"] = event(
      "cast",
      { subject = "any", player = "you", when = both(no(turn_of(you)), at_least(1, this_turn "spells_cast")) }
    ),
    ["you put one or more +1/+1 counters on <about>"] = function(said, about)
      -- The game does not know who puts a counter, but others seldom put these on what is not theirs.
      local is_own = not about.subject or about.subject.controller == "you"
      return is_own and befalling(said, about, event("counters", { when = event_has("cause", "+1/+1") }))
        or nil
    end,
    ["you discard ~"] = function(said)
      return Said.mention(said, itself, "") and event("moves", { when = DISCARDED })
    end,
    ["<actor> gain(s) life"] = by_a_player "gains life",
    ["<actor> lose(s) life"] = by_a_player "loses life",
    ["<actor> sacrifice(s) (<one_kind> | one or more <kind>)"] = giving_up(event_has("cause", "sacrifice")),
    ["<actor> discard(s) (<one_kind> | one or more <kind>)"] = giving_up(DISCARDED, "card"),
    ["you attack"] = function(said)
      said.event = "attacks"
      return event("attacks", { subject = OWN_CREATURE, frequency = "together" })
    end,
    ["you attack with <bound> <kind>"] = function(said, bound, kind)
      local own = filters.both(kind.filter, { controller = "you" })
      local attackers = own and each(word.with(own, { attacking = true }))
      said.event, said.amount = "attacks", that_much
      return attackers
        and Said.mention(said, attackers, kind.noun, true)
        and event("attacks", { subject = own, frequency = "together", when = bound(number_of(attackers)) })
    end,
    ["(<one_kind> | one or more <kind>) (is|are) put into your graveyard from anywhere"] = function(
      said,
      kind,
      several
    )
      return moving(said, kind, several, event_has("to", "graveyard"))
    end,
    ["(<one_kind> | one or more <kind>) (is|are) put into your graveyard from your library"] = function(
      said,
      kind,
      several
    )
      return moving(said, kind, several, both(event_has("from", "library"), event_has("to", "graveyard")))
    end,
    ["(<one_kind> | one or more <kind>) leave(s) your graveyard [<cast_detail>]"] = function(
      said,
      kind,
      several,
      when
    )
      local events = moving(said, kind, several, and_also(event_has("from", "graveyard"), when))
      -- To be cast is no "moves".
      return events and { events[1], word.with(events[1], { on = "cast" }) }
    end,
    -- A trigger may wait for something to be so, as well as for an event (CR 603.8).
    ["<condition>"] = function(said, condition)
      local is_a_count = word.named(condition, "counters_on") or word.named(condition, "each")
      local is_a_state = is_a_count and (said.first == "~" or said.first == "you" or said.first == "there")
      return is_a_state and known.without_asking(condition) and event("state", { when = condition }) or nil
    end,
  },

  cast_detail = {
    ["from anywhere other than their hand"] = no(event_has("from", "hand")),
    ["from a graveyard"] = event_has("from", "graveyard"),
    ["from your hand"] = event_has("from", "hand"),
    ["from your graveyard"] = event_has("from", "graveyard"),
    ["from exile"] = event_has("from", "exile"),
    ["from anywhere other than your hand"] = no(event_has("from", "hand")),
    ["during your turn"] = turn_of(you),
    ["during an opponent 's turn"] = no(turn_of(you)),
  },
}
