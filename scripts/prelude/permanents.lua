-- Words that change permanents. With no things given, each acts on the ability's targets if it has any, and otherwise
-- on the card itself.

local Ledger = require "scripts.judgement.ledger"
local Scope = require "scripts.words.scope"
local define = require "scripts.words.define"
local describe = require "scripts.words.describe"
local linked = require "scripts.linked"
local list = require "scripts.list"
local weighing = require "scripts.judgement.weighing"
local word = require "scripts.words.word"
local worth = require "scripts.judgement.worth"

---A word that does something, a list of them in order, or a function.
---@alias Effect table|Resolve

---How long a change lasts; "end of turn" unless given. A "while" is about the card whose ability it is.
---@alias Lasts "end of turn"|"end of combat"|"next turn"|"forever"|"while there"|"while controlled"|"while tapped"

---Hints speak only of a card's own plain numbers.
---@param what Things?
---@param hints Hints
---@return Hints?
local function own(what, hints)
  return (what == nil or word.is_a(what, "itself"))
      and not word.is_within(hints)
      and hints.power ~= X
      and hints
    or nil
end

---Defines a word that makes a lasting change.
---@param name string
---@param read fun(...: any): Change, Things?, Lasts?
---@param hints? fun(...: any): Hints?
---@return function
local function changing(name, read, hints)
  return define.effect(name) {
    hints = hints,
    says = function(...)
      local change, what, lasts = read(...)
      local span = describe.lasts(lasts)
      local subject = what and describe.any(what) .. " has " or change.gain and "has " or ""
      return subject .. describe.change(change) .. span
    end,
    run = function(scope, ...)
      local change, what, lasts = read(...)
      local lasting = word.with(Scope.fields(scope, change), { lasts = Scope.duration(scope, lasts) })
      scope.game:modify(Scope.changed(scope, what), lasting)
    end,
    weigh = function(scope, ...)
      local change, what, lasts = read(...)
      weighing.change(
        scope,
        Scope.affected(scope, what),
        Scope.fields(scope, change),
        lasts ~= nil and not lasts:find("^end of")
      )
    end,
  }
end

---It gets +power/+toughness until end of turn.
---@type fun(power: Number, toughness: Number, what?: Things): Effect
pump = changing("pump", function(power, toughness, what)
  return { power = power, toughness = toughness }, what
end, function(power, toughness, what)
  return own(what, { resizes = true, power = power, toughness = toughness })
end)

---It gains keywords until end of turn.
---@type fun(keywords: Keywords, what?: Things): Effect
gains = changing("gains", function(keywords, what)
  return { gain = keywords }, what
end, function(keywords, what)
  return own(what, { gain = keywords })
end)

---It loses keywords until end of turn.
---@type fun(keywords: Keywords, what?: Things): Effect
loses = changing("loses", function(keywords, what)
  return { lose = keywords }, what
end, function(keywords, what)
  return own(what, { lose = keywords })
end)

---Any change at all: `change({ types = "creature", base_power = 3, base_toughness = 3 }, itself)`.
---@type fun(changes: Change, what?: Things, lasts?: Lasts): Effect
change = changing("change", function(...)
  return ...
end)

---@param name string
---@param sign 1|-1
---@param says string
---@param hints fun(...: any): Hints?
---@return function
local function counting(name, sign, says, hints)
  return define.effect(name) {
    hints = hints,
    says = function(kind, count, what)
      return says:format(describe.count(count, kind .. " counter"))
        .. (what and " on " .. describe.any(what) or "")
    end,
    can = function(scope, kind, count, what)
      local first = Scope.things(scope, what)[1]
      return sign > 0 or (first and first:counters(kind) >= Scope.count(scope, count))
    end,
    run = function(scope, kind, count, what)
      local amount = Scope.count(scope, count)
      scope.game:add_counters(Scope.changed(scope, what), kind, sign * amount)
    end,
    weigh = function(scope, kind, count, what)
      weighing.counters(scope, Scope.affected(scope, what), kind, sign * Scope.count(scope, count))
    end,
  }
end

---Puts counters on it: one unless given.
---@type fun(kind: string, count?: Number, what?: Things): Effect
add_counter = counting("add_counter", 1, "add %s", function(kind, count, what)
  local size = kind == "+1/+1" and (count or 1) or nil
  return own(what, { adds_counter = true, resizes = size and true, power = size, toughness = size })
end)

---Takes counters off it: one unless given.
---@type fun(kind: string, count?: Number, what?: Things): Effect
remove_counter = counting("remove_counter", -1, "take off %s", function() end)

---Adds one more of each counter that helps its controller, on permanents and players.
---@type fun(): Effect
proliferate = define.effect "proliferate" {
  says = "proliferate",
  run = function(scope)
    if not scope.you.bot then
      return scope.game:instruct(scope.you.name .. " proliferates.")
    end
    for _, permanent in ipairs(weighing.worth_proliferating(scope)) do
      for _, kind in ipairs(permanent.counter_kinds) do
        scope.game:add_counters(permanent, kind)
      end
    end
    for _, kind in ipairs { "energy", "experience" } do
      scope.game:add_player_counters(scope.you, kind, math.min(1, scope.you:counters(kind)))
    end
    for _, opponent in ipairs(scope.you.opponents) do
      scope.game:add_player_counters(opponent, "rad", math.min(1, opponent:counters("rad")))
      if opponent.poison > 0 then
        scope.game:add_poison(opponent, 1)
      end
    end
    scope.game:does(scope.this, "proliferate")
  end,
  weigh = function(scope)
    Ledger.credit(
      scope,
      0.7 * #weighing.worth_proliferating(scope) + 0.1 * list.sum(scope.you.opponents, "poison")
    )
  end,
}

---Taps it.
---@type fun(what?: Things): Effect
tap = define.effect "tap" {
  says = "tap $1",
  hints = function()
    return { verb = "Tap" }
  end,
  can = function(scope, what)
    return weighing.has_enough(scope, what)
  end,
  run = function(scope, what)
    scope.game:tap(Scope.affected(scope, what, "tap"))
  end,
  weigh = function(scope, what)
    for _, object in ipairs(linked.wholes(Scope.affected(scope, what, "tap"))) do
      local is_in_the_way = object:is("creature") and weighing.has_attackers(scope)
      local matters = not object.tapped and (Ledger.side(scope, object) > 0 or is_in_the_way)
      Ledger.favor(scope, object, matters and -0.5 or 0)
    end
  end,
}

---Untaps it.
---@type fun(what?: Things): Effect
untap = define.effect "untap" {
  says = "untap $1",
  run = function(scope, what)
    scope.game:untap(Scope.affected(scope, what))
  end,
  weigh = function(scope, what)
    for _, object in ipairs(Scope.affected(scope, what)) do
      -- Paying for a card's own untapping only goes round in a circle.
      local is_circular = object == scope.this and not object:is("creature")
      Ledger.favor(scope, object, object.tapped and not is_circular and 0.4 or 0)
    end
  end,
}

---It stays tapped in its controller's next untap step.
---@type fun(what?: Things): Effect
freeze = define.effect "freeze" {
  says = "$1 misses its next untap step",
  run = function(scope, what)
    scope.game:freeze(Scope.affected(scope, what))
  end,
  weigh = function(scope, what)
    for _, object in ipairs(Scope.affected(scope, what)) do
      Ledger.favor(scope, object, -0.5)
    end
  end,
}

---It regenerates the next time that it would be destroyed this turn.
---@type fun(what?: Things): Effect
regenerate = define.effect "regenerate" {
  says = "$1 regenerates once this turn",
  run = function(scope, what)
    scope.game:regenerate(Scope.affected(scope, what))
  end,
  -- It is worth nothing until there is something to answer.
  weigh = function() end,
}

---It must attack, and someone else if it can, until its controller's next turn.
---@type fun(what?: Things): Effect
goad = define.effect "goad" {
  says = "goad $1",
  run = function(scope, what)
    scope.game:goad(Scope.affected(scope, what), scope.you)
  end,
  weigh = function(scope, what)
    for _, object in ipairs(Scope.affected(scope, what)) do
      Ledger.favor(scope, object, object:goaded_by(scope.you) and 0 or -0.3 * object.visible_power)
    end
  end,
}

---A player gains control of it: its controller, and for good, unless given.
---@type fun(what?: Things, lasts?: Lasts, who?: Things): Effect
gain_control = define.effect "gain_control" {
  says = function(what, lasts, who)
    local span = describe.lasts(lasts or "forever")
    return ("%s takes %s%s"):format(describe.whom(who), describe.any(what), span)
  end,
  run = function(scope, what, lasts, who)
    for _, player in ipairs(list.first(Scope.players(scope, who), 1)) do
      scope.game:gain_control(Scope.affected(scope, what), player, Scope.duration(scope, lasts or "forever"))
    end
  end,
  weigh = function(scope, what, lasts, who)
    local is_ours = Scope.players(scope, who)[1] == scope.ledger.bot
    for _, object in ipairs(Scope.affected(scope, what)) do
      local value = lasts == "end of turn" and 0.4 * object.visible_power
        or 2 * worth.permanent(scope.game, object)
      Ledger.favor(scope, object, is_ours ~= (Ledger.side(scope, object) > 0) and -value or 0)
    end
  end,
}

---Attaches the card to its target, as an Aura does when it resolves.
---@type fun(to?: Things, what?: Things): Effect
attach = define.effect "attach" {
  says = function(to, what)
    return ("%s is attached to %s"):format(describe.any(what), to and describe.any(to) or "its target")
  end,
  hints = function() end,
  run = function(scope, to, what)
    local bearer = Scope.affected(scope, to)[1]
    for _, object in ipairs(bearer and Scope.things(scope, what or itself) or {}) do
      scope.game:attach(object, bearer)
    end
  end,
  weigh = function(scope, to, what)
    for _, bearer in ipairs(Scope.affected(scope, to)) do
      for _, object in ipairs(Scope.things(scope, what or itself)) do
        weighing.attachment(scope, object, bearer)
      end
    end
  end,
}

---It becomes a copy of another, for good unless `except.lasts` says otherwise.
---@type fun(model: Things, except?: CopyExcept, what?: Things): Effect
become_copy = define.effect "become_copy" {
  says = "$3 becomes a copy of $1",
  run = function(scope, model, except, what)
    local original = Scope.affected(scope, model, "battlefield")[1]
    for _, object in ipairs(original and Scope.things(scope, what or itself) or {}) do
      scope.game:become_copy(object, original, except)
    end
  end,
  weigh = function(scope, model, except, what)
    local original, object =
      Scope.affected(scope, model, "battlefield")[1], Scope.things(scope, what or itself)[1]
    if original and object then
      local before = object.toughness > 0 and worth.permanent(scope.game, object) or 0
      local is_doomed = original:is("legendary")
        and not (except and except.not_types)
        and scope.game:count { name = original.name, controller = scope.you } > 0
      Ledger.credit(scope, (is_doomed and 0 or worth.permanent(scope.game, original)) - before)
    end
  end,
}
