-- Triggered abilities: when they trigger, and on what condition.

local Said = require "scripts.reader.said"
local declared = require "scripts.reader.declared"
local finished = require "scripts.reader.finished"
local known = require "scripts.reader.known"
local list = require "scripts.list"
local phrase = require "scripts.reader.phrase"
local unseen = require "scripts.reader.unseen"
local word = require "scripts.words.word"

local and_also, event = phrase.and_also, phrase.event

---The fields of a trigger that say what it waits for.
---@alias Event { on: Moment, subject: Filter?, player: string?, when: Condition?, frequency: string? }

---Neither says what "it" or "that much" would be for the other.
---@param said Said
---@param first Event[]
---@param second Event[]
---@return Event[]
local function either_event(said, first, second)
  said.mention, said.amount, said.player = nil, nil, nil
  return list.join(first, second)
end

---What the log calls a trigger: "dies" for its own death, and "creature dies" for another's.
---@param one Event
---@return string
local function id_of(one)
  local subject = type(one.subject) == "table" and one.subject or nil
  local noun = subject and (subject.subtype or subject.type or subject.attached and "bearer")
  return type(noun) == "string" and ("%s %s"):format(noun, one.on) or one.on
end

---@param said Said
---@param events Event[]
---@param condition Condition?
---@param all Clause[]
---@param once boolean?
---@return Item[]?
local function ability(said, events, condition, all, once)
  local effect = finished(said, all)
  local is_sound = effect
    and not (said.is_of_hidden_card and word.named({ effect, condition }, "that_object"))
    and unseen.is_workable(condition)
    and not word.named({ events, condition }, "target")
    and not word.named(events, "those")
  return is_sound
      and list.map(events, function(one)
        local from = one.subject and said.zone or not one.subject and one.player and said.zone or nil
        local body = word.with(one, { provided = condition, effect = effect, from = from, once = once })
        return declared.ability("triggered", id_of(one), body)
      end)
    or nil
end

---@type Topic
return {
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
    ["each (opponent|other player) 's"] = function(said)
      said.player = that_player
      return "opponent"
    end,
  },

  occasion = {
    ["(when|whenever) <event>"] = phrase.same,
    ["(when|whenever) <event> while <condition>"] = function(_, events, condition)
      return known.without_asking(condition)
          and list.map(events, function(one)
            return word.with(one, { when = and_also(one.when, condition) })
          end)
        or nil
    end,
    ["at the beginning of the <step> of enchanted <atom> 's controller"] = function(said, on, atom)
      said.event, said.player = on, that_player
      Said.mention(said, host, atom.noun or "")
      return event(on, { player = "any", when = is_among(that_player, controller_of(host)) })
    end,
    -- What was declared stays so, and is not tested again.
    ["whenever <event> , if you attacked with creatures with total power <bound> this combat"] = function(
      _,
      events,
      bound
    )
      local when = bound(power_of(each { attacking = true, controller = "you" }))
      return #events == 1
          and events[1].on == "attacks"
          and { word.with(events[1], { when = and_also(events[1].when, when) }) }
        or nil
    end,
    ["(when|whenever) <event> [,] or <event>"] = either_event,
    ["at the beginning of combat on each opponent 's turn"] = function(said)
      said.event, said.player = "begin combat", that_player
      return event("begin combat", { player = "opponent" })
    end,
    ["at the beginning of each of your main phases"] = {
      { on = "main", player = "you" },
      { on = "second main", player = "you" },
    },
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
    ["<occasion> (and|or) <occasion>"] = either_event,
  },

  once = { ["this ability triggers only once each turn ."] = true },

  -- An "if" straight after the event is tested both when it triggers and when it resolves (CR 603.4).
  proviso = {
    ["if <condition> ,"] = phrase.same,
    [""] = function(said)
      return said.first ~= "if"
    end,
  },

  shown_line = {
    ["<occasions> , [if <condition> ,]"] = function(said, events, condition)
      return ability(said, events, condition, { said.by_hand })
    end,
  },

  triggered = {
    ["<occasions> , <proviso> <effect> [<once>]"] = function(said, events, proviso, all, once)
      return ability(said, events, proviso ~= true and proviso or nil, all, once)
    end,
  },
}
