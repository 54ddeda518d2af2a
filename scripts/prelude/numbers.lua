-- Words for numbers, and for conditions.

local Scope = require "scripts.words.scope"
local chips = require "scripts.words.chips"
local define = require "scripts.words.define"
local describe = require "scripts.words.describe"
local facts = require "scripts.facts"
local linked = require "scripts.linked"
local list = require "scripts.list"
local word = require "scripts.words.word"

---A number, `X`, or a word for one.
---@alias Number integer|"X"|table|fun(game: Game, this: Object, event: GameEvent): integer

---A word that is true or false.
---@alias Condition table|fun(game: Game, this: Object, event: GameEvent): any

---Stands for the X that a card was cast with, or an ability activated with.
X = "X"

---How many more the last step moved than the game saw, as the table says.
---@param scope Scope
---@param things Things
---@return integer
local function others_among_those(scope, things)
  local is_narrowed = word.is_a(things, "such")
  if
    scope.ledger
    or scope.unseen ~= scope.those
    or not word.is_a(is_narrowed and things[1] or things, "those")
  then
    return 0
  end
  local noun = describe.filter(is_narrowed and things[2] or {}, "card")
  return scope.game:ask_number(
    nil,
    ("How many %ss of people's were among those? Leave out any that the game holds."):format(noun)
  )
end

---How many there are. An original and its copies count once, and people are asked for what the game cannot see.
---@type fun(things: Things): Number
number_of = define.number "number_of" {
  says = "the count of $1",
  run = function(scope, things)
    local known = linked.wholes(Scope.things(scope, things))
    return #known + facts.unseen(scope, things, known) + others_among_those(scope, things)
  end,
}

---@param name string
---@param field string
---@param measure? fun(object: Object): integer If it is not just that field.
---@return fun(things: Things): Number
local function total(name, field, measure)
  return define.number(name) {
    says = ("the %s of $1"):format(field:gsub("_", " ")),
    run = function(scope, things)
      local found = Scope.things(scope, things)
      return list.sum(#found > 1 and linked.wholes(found) or found, measure or field)
    end,
  }
end

---Their power, in all.
---@type fun(things: Things): Number
power_of = total("power_of", "power")

---Their toughness, in all.
---@type fun(things: Things): Number
toughness_of = total("toughness_of", "toughness")

---Their mana value, in all. That of a spell counts its X (CR 202.3e).
---@type fun(things: Things): Number
mana_value_of = define.number "mana_value_of" {
  says = "the mana value of $1",
  run = function(scope, things)
    return list.sum(linked.wholes(Scope.things(scope, things)), function(object)
      local x = object.zone == "stack" and object.x or scope.countered_x and scope.countered_x[object] or 0
      return chips.mana_value(scope, object) + x * object.x_count
    end)
  end,
}

---Their life, in all.
---@type fun(players: Things): Number
life_of = total("life_of", "life")

---The greatest among them, or 0.
---@type fun(field: "power"|"toughness"|"mana_value"|"life", things: Things): Number
greatest = define.number "greatest" {
  says = "the greatest $1 of $2",
  run = function(scope, field, things)
    local best = list.greatest(Scope.things(scope, things), field)[1]
    return best and best[field] or 0
  end,
}

---The least among them, or 0.
---@type fun(field: "power"|"toughness"|"mana_value"|"life", things: Things): Number
least = define.number "least" {
  says = "the least $1 of $2",
  run = function(scope, field, things)
    local best = list.least(Scope.things(scope, things), field)[1]
    return best and best[field] or 0
  end,
}

---How many different ones there are among them.
---@type fun(field: "colors"|"types"|"identity"|"basic land types"|"power"|"mana_value", things: Things): Number
variety = define.number "variety" {
  says = "the count of $1 among $2",
  run = function(scope, field, things)
    local seen, counted = {}, facts.COUNTED[field]
    for _, object in ipairs(Scope.things(scope, things)) do
      local value = object[field == "basic land types" and "subtypes" or field]
      for _, name in ipairs(type(value) == "table" and value or { tostring(value) }) do
        seen[name] = not counted or list.has(counted, name) or nil
      end
    end
    return #word.keys(seen)
  end,
}

---The counters of a kind on them, or with `nil` of every kind.
---@type fun(kind: string?, things: Things): Number
counters_on = define.number "counters_on" {
  says = function(kind, things)
    return ("the %scounters on %s"):format(kind and kind .. " " or "", describe.any(things))
  end,
  run = function(scope, kind, things)
    local found = Scope.things(scope, things)
    return list.sum(#found > 1 and linked.wholes(found) or found, function(object)
      return list.sum(kind and { kind } or object.counter_kinds, function(one)
        return object:counters(one)
      end)
    end)
  end,
}

---The symbols of these colours among the costs of its controller's permanents: `devotion "B"`, `devotion "WB"`.
---@type fun(kinds: string): Number
devotion = define.number "devotion" {
  says = "devotion to $1",
  run = function(scope, kinds)
    return list.sum(linked.wholes(scope.you.permanents), function(permanent)
      return select(2, permanent.cost:gsub("{[^}]*[" .. kinds .. "][^}]*}", ""))
    end)
  end,
}

---A count from `player.this_turn`, for some players together: its controller unless given.
---@type fun(tally: TurnCount, players?: Things): Number
this_turn = define.number "this_turn" {
  says = function(tally, players)
    return ("this turn's %s for %s"):format(tally:gsub("_", " "), describe.whom(players))
  end,
  run = function(scope, tally, players)
    return list.sum(Scope.players(scope, players), function(player)
      return player.this_turn[tally]
    end)
  end,
}

---How often those commanders have been cast from the command zone.
---@type fun(things: Things): Number
times_cast = total("times_cast", "times_cast")

---The X that they were cast with.
---@type fun(things: Things): Number
x_of = total("x_of", "x")

---For a filter's `name`: that of the first of those things.
---@type fun(things: Things): any
name_of = define.number "name_of" {
  says = "like $1",
  run = function(scope, things)
    local first = Scope.things(scope, things)[1]
    -- Chips with no name do not share one.
    return first and first.name ~= "" and first.name or "no name"
  end,
}

local COMMANDER_LIFE = 40

---The life that its controller started with.
starting_life = define.number "starting_life" {
  is_constant = true,
  says = "the starting life",
  run = function(scope)
    return scope.you.bot and scope.you.rules.life or COMMANDER_LIFE
  end,
}

local PARTY = { "Cleric", "Rogue", "Warrior", "Wizard" }

---@param scope Scope
---@param creatures Object[]
---@param role integer The first that is still to fill.
---@return integer
local function roles_filled(scope, creatures, role)
  if not PARTY[role] then
    return 0
  end
  local most = roles_filled(scope, creatures, role + 1)
  local fitting = list.filter(creatures, function(creature)
    return Scope.fits(scope, creature, { subtype = PARTY[role] })
  end)
  for _, creature in ipairs(list.first(fitting, #PARTY)) do
    most = math.max(most, 1 + roles_filled(scope, list.without(creatures, creature), role + 1))
  end
  return most
end

---How many of a party's four roles its controller's creatures can fill (CR 700.8).
party_size = define.number "party_size" {
  is_constant = true,
  says = "the size of its controller's party",
  run = function(scope)
    return roles_filled(scope, linked.wholes(scope.you.creatures), 1)
  end,
}

---The amount of the event that a trigger or a replacement is about.
that_much = define.number "that_much" {
  is_constant = true,
  says = "that much",
  run = function(scope)
    return scope.event.amount or 1
  end,
}

---The damage that the last step dealt, or the life that it took.
so_much = define.number "so_much" {
  is_constant = true,
  says = "as much as that came to",
  run = function(scope)
    return scope.done
  end,
}

---A sum.
---@type fun(first: Number, second: Number): Number
plus = define.number "plus" {
  says = "$1 plus $2",
  run = function(scope, first, second)
    return Scope.number(scope, first) + Scope.number(scope, second)
  end,
}

---A product. A fraction is rounded down.
---@type fun(first: Number|number, second: Number): Number
times = define.number "times" {
  says = "$1 times $2",
  run = function(scope, first, second)
    return math.floor(Scope.number(scope, first) * Scope.number(scope, second))
  end,
}

---The first is at least the second.
---@type fun(first: Number, second: Number): Condition
at_least = define.condition "at_least" {
  says = "$1 is at least $2",
  run = function(scope, first, second)
    return Scope.number(scope, first) >= Scope.number(scope, second)
  end,
}

---One of those objects fits.
---@type fun(things: Things, filter: Filter): Condition
fits = define.condition "fits" {
  says = function(things, filter)
    return ("%s is %s"):format(describe.any(things), describe.count(1, describe.filter(filter, "card")))
  end,
  run = function(scope, things, filter)
    return list.any(Scope.things(scope, things), function(object)
      return Scope.fits(scope, object, filter)
    end)
  end,
}

---One of the first things is among the second.
---@type fun(things: Things, others: Things): Condition
is_among = define.condition "is_among" {
  says = "$1 is among $2",
  run = function(scope, things, others)
    local among = linked.wholes(Scope.things(scope, others))
    return list.any(linked.wholes(Scope.things(scope, things)), function(thing)
      return list.has(among, thing)
    end)
  end,
}

---One of those objects is in that zone.
---@type fun(things: Things, zone: Zone): Condition
is_in = define.condition "is_in" {
  says = "$1 is in the $2",
  run = function(scope, things, zone)
    return list.any(Scope.things(scope, things), function(object)
      -- A card whose arrival the bot is weighing will be on the battlefield by then.
      return object.zone == zone or scope.ledger and object == scope.this and zone == "battlefield"
    end)
  end,
}

---The card was cast in that way: `cast_with "kicker"`.
---@type fun(way: string): Condition
cast_with = define.condition "cast_with" {
  says = "it was cast with $1",
  run = function(scope, way)
    return (scope.event.way or linked.whole(scope.this).way) == way
  end,
}

---It is the turn of one of those players.
---@type fun(players: Things): Condition
turn_of = define.condition "turn_of" {
  says = "it is the turn of $1",
  run = function(scope, players)
    return list.has(Scope.players(scope, players), scope.game.active)
  end,
}

---A field of the event has one of these values: `event_has("cause", "combat")`.
---@type fun(field: "cause"|"from"|"to", value: string, other?: string): Condition
event_has = define.condition "event_has" {
  says = 'its "$1" is "$2"',
  run = function(scope, field, value, other)
    return scope.event[field] == value or (other ~= nil and scope.event[field] == other)
  end,
}

---It is its controller's main phase.
is_main_phase = define.condition "is_main_phase" {
  is_constant = true,
  says = "it is its controller's main phase",
  run = function(scope)
    return scope.game.active == scope.you and scope.game.step:find("main") ~= nil
  end,
}

---It is so for one of those things, as `current`.
---@type fun(things: Things, condition: Condition): Condition
for_any = define.condition "for_any" {
  says = "for one of $1, $2",
  run = function(scope, things, condition)
    return list.any(Scope.things(scope, things), function(thing)
      return Scope.holds(word.with(scope, { current = thing }), condition)
    end)
  end,
}

---It is not so.
---@type fun(condition: Condition): Condition
no = define.condition "no" {
  says = "it is not so that $1",
  run = function(scope, condition)
    return not Scope.holds(scope, condition)
  end,
}

---Both are so.
---@type fun(first: Condition, second: Condition): Condition
both = define.condition "both" {
  says = "$1 and $2",
  run = function(scope, first, second)
    return Scope.holds(scope, first) and Scope.holds(scope, second)
  end,
}

---One of the two is so.
---@type fun(first: Condition, second: Condition): Condition
either = define.condition "either" {
  says = "$1 or $2",
  run = function(scope, first, second)
    return Scope.holds(scope, first) or Scope.holds(scope, second)
  end,
}
