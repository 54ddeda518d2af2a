-- Triggered abilities, and the events that set them off.

local Said = require "scripts.reader.said"
local declared = require "scripts.reader.declared"
local filters = require "scripts.reader.filters"
local finished = require "scripts.reader.finished"
local list = require "scripts.list"
local phrase = require "scripts.reader.phrase"
local word = require "scripts.words.word"

---The fields of a trigger that say what it waits for.
---@alias Event { on: Moment, subject: Filter?, player: string?, when: Condition?, frequency: string? }

local COMBAT = event_has("cause", "combat")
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

---@param first Condition?
---@param second Condition?
---@return Condition?
local function and_also(first, second)
  return first and second and both(first, second) or first or second
end

---@param said Said
---@param about Event
---@param events Event[]
---@return Event[]
local function befalling(said, about, events)
  local first = events[1]
  said.event = first.on
  said.amount = MEASURED[first.on] and not about.frequency and that_much
    or about.frequency and not MEASURED[first.on] and said.amount
    or nil
  said.player = AT_A_PLAYER[first.on] and first.player ~= "you" and that_player or said.player
  return list.map(events, function(event)
    return word.with(word.with(about, event), { when = and_also(about.when, event.when) })
  end)
end

---@param on Moment
---@param fields? table
---@return Event[]
local function event(on, fields)
  return { word.with(fields, { on = on }) }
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
    if on == "cast" then
      Said.mention(said, that_object, "spell")
    end
    return by_a_player(on, word.with(fields, { when = both(at_least(so_far, nth), at_least(nth, so_far)) }))(
      said,
      player
    )
  end
end

---@param cause string
---@param form? "card"
---@return fun(said: Said, player: string, kind: Kind?, several: Kind?): Event[]?
local function giving_up(cause, form)
  return function(said, player, kind, several)
    local given = kind or several
    local about = given.form == form and of_kind(said, word.with(given, { form = false }), several ~= nil)
    return about and event("moves", word.with(about, { player = player, when = event_has("cause", cause) }))
      or nil
  end
end

---@param said Said
---@param events Event[]
---@param condition Condition?
---@param all Step[]
---@param once boolean?
---@return Item[]?
local function ability(said, events, condition, all, once)
  local effect = finished(said, all)
  local is_sound = effect
    and not word.named({ events, condition }, "target")
    and not word.named(events, "those")
  return is_sound
      and list.map(events, function(one)
        local from = one.subject and said.zone or not one.subject and one.player and said.zone or nil
        local body = word.with(one, { provided = condition, effect = effect, from = from, once = once })
        return declared.ability("triggered", one.on, body)
      end)
    or nil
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
    ["your commander"] = function(said)
      return of_kind(
        said,
        { filter = { commander = true, owner = "you" }, noun = "creature commander" } --[[@as Kind]]
      )
    end,
  },

  happens = {
    ["enter(s)"] = event "enters",
    ["enter(s) under your control"] = event("enters", { player = "you" }),
    ["enter(s) during your turn"] = event("enters", { when = turn_of(you) }),
    ["die(s) | (is|are) put into a graveyard from the battlefield"] = event "dies",
    ["(is|are) put into your graveyard from the battlefield"] = event(
      "dies",
      { when = fits(that_object, { owner = "you" }) }
    ),
    ["leave(s) the battlefield"] = event "leaves",
    ["attack(s)"] = event "attacks",
    ["attack(s) alone"] = event("attacks", { when = at_least(1, number_of(each { attacking = true })) }),
    ["attack(s) you [or a planeswalker you control]"] = event("attacks", { player = "you" }),
    ["attack(s) (an opponent|one of your opponents)"] = event("attacks", { player = "opponent" }),
    ["attack(s) a player"] = event "attacks",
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
    ["is dealt damage"] = event "damaged",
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

  ordinal = phrase.lexicon { first = 1, second = 2, third = 3 },

  event = {
    ["<about> <happenings>"] = befalling,
    ["one or more <counter_kind> counters are put on <about>"] = function(said, kind, about)
      return befalling(said, about, event("counters", { when = event_has("cause", kind) }))
    end,
    ["<actor> cast(s) <spell_kind> [<cast_detail>]"] = function(said, player, filter, when)
      Said.mention(said, that_object, "spell creature")
      return by_a_player("cast", { subject = next(filter) and filter or "any", when = when })(said, player)
    end,
    ["you cast ~"] = function(said)
      said.event = "cast"
      return Said.mention(said, itself, "") and event "cast"
    end,
    ["you cycle ~"] = function(said)
      return Said.mention(said, itself, "") and event("activates", { when = event_has("cause", "cycling") })
    end,
    ["<actor> cast(s) (your|their) <ordinal> spell each turn"] = nth_this_turn(
      "cast",
      "spells_cast",
      { subject = "any" }
    ),
    ["<actor> draw(s) (your|their) <ordinal> card each turn"] = nth_this_turn(
      "draws",
      "cards_drawn",
      { frequency = "each one" }
    ),
    ["<actor> draw(s) a card"] = by_a_player("draws", { frequency = "each one" }),
    ["<actor> gain(s) life"] = by_a_player "gains life",
    ["<actor> lose(s) life"] = by_a_player "loses life",
    ["<actor> sacrifice(s) (<one_kind> | one or more <kind>)"] = giving_up "sacrifice",
    ["<actor> discard(s) (<one_kind> | one or more <kind>)"] = giving_up("discard", "card"),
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
      local about = (kind or several).form == "card"
        and of_kind(said, word.with(kind or several, { form = false }), several ~= nil)
      local subject = about and filters.both(about.subject, { owner = "you", token = false })
      return subject
          and event("moves", word.with(about, { subject = subject, when = event_has("to", "graveyard") }))
        or nil
    end,
    ["(<one_kind> | one or more <kind>) leave(s) your graveyard"] = function(said, kind, several)
      local about = (kind or several).form == "card"
        and of_kind(said, word.with(kind or several, { form = false }), several ~= nil)
      local subject = about and filters.both(about.subject, { owner = "you", token = false })
      return subject
          and event("moves", word.with(about, { subject = subject, when = event_has("from", "graveyard") }))
        or nil
    end,
  },

  cast_detail = {
    ["from your hand"] = event_has("from", "hand"),
    ["from your graveyard"] = event_has("from", "graveyard"),
    ["from exile"] = event_has("from", "exile"),
    ["from anywhere other than your hand"] = no(event_has("from", "hand")),
    ["during your turn"] = turn_of(you),
    ["during an opponent 's turn"] = no(turn_of(you)),
  },

  step = {
    ["upkeep(s)"] = "upkeep",
    ["draw step"] = "draw",
    ["(first|precombat) main phase"] = "main",
    ["(second|postcombat) main phase(s)"] = "second main",
    ["end step"] = "end",
    ["combat"] = "begin combat",
  },

  whose_step = {
    ["your | each of your"] = "you",
    ["each | the"] = "any",
    ["each player 's"] = function(said)
      said.player = that_player
      return "any"
    end,
    ["each opponent 's"] = function(said)
      said.player = that_player
      return "opponent"
    end,
  },

  occasion = {
    ["(when|whenever) <event>"] = phrase.same,
    ["at the beginning of <whose_step> <step>"] = function(said, player, on)
      said.event = on
      return event(on, { player = player })
    end,
    ["at the beginning of combat on your turn"] = function(said)
      said.event = "begin combat"
      return event("begin combat", { player = "you" })
    end,
  },

  occasions = {
    ["<occasion>"] = phrase.same,
    ["<occasion> (and|or) <occasion>"] = function(said, first, second)
      -- Neither says what "it" or "that much" would be for the other.
      said.mention, said.amount, said.player = nil, nil, nil
      return phrase.joined(said, first, second)
    end,
  },

  once = { ["this ability triggers only once each turn ."] = true },

  -- An "if" straight after the event is tested both when it triggers and when it resolves (CR 603.4).
  proviso = {
    ["if <condition> ,"] = phrase.same,
    [""] = function(said)
      return said.first ~= "if"
    end,
  },

  triggered = {
    ["<occasions> , <proviso> <effect> [<once>]"] = function(said, events, proviso, all, once)
      return ability(said, events, proviso ~= true and proviso or nil, all, once)
    end,
  },
}
