-- Words that look back on this turn, by what `scripts/tallies.lua` has kept.

local Scope = require "scripts.words.scope"
local define = require "scripts.words.define"
local linked = require "scripts.linked"
local list = require "scripts.list"
local memory = require "scripts.memory"

---Spells that were cast, or permanents that entered.
---@alias Tallied "instants"|"instants and sorceries"|"noncreature spells"|"spells with X"|"face-down spells"|"Humans"

---How many its controller has had in this turn. A trigger's `when` does not yet count the one that it is about.
---@type fun(name: Tallied): Number
tally_of = define.number "tally_of" {
  says = "the count of its controller's $1 so far this turn",
  run = function(scope, name)
    return memory.tally(scope.game, scope.you, name)
  end,
}

---Its controller has had none yet in this turn, so the one at hand is the first.
---@type fun(name: Tallied): Condition
is_first_of = define.condition "is_first_of" {
  says = "it is the first of its controller's $1 this turn",
  run = function(scope, name)
    return memory.tally(scope.game, scope.you, name) == 0
  end,
}

---The greatest mana value among those that its controller has had in this turn.
---@type fun(name: Tallied): Number
dearest_of = define.number "dearest_of" {
  says = "the greatest mana value of its controller's $1 this turn",
  run = function(scope, name)
    return memory.tally(scope.game, scope.you, "dearest of " .. name)
  end,
}

---One of them was turned face up in this turn.
---@type fun(things: Things): Condition
was_turned_up = define.condition "was_turned_up" {
  says = "$1 was turned face up this turn",
  run = function(scope, things)
    return list.any(linked.wholes(Scope.things(scope, things)), function(permanent)
      return memory.is_marked(scope.game, permanent, "turned up")
    end)
  end,
}
