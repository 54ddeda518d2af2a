-- Words for what a permanent keeps a note of, such as its level, and for how often an ability has been used.

local Ledger = require "scripts.judgement.ledger"
local Scope = require "scripts.words.scope"
local define = require "scripts.words.define"
local linked = require "scripts.linked"
local list = require "scripts.list"
local memory = require "scripts.memory"
local word = require "scripts.words.word"
local worth = require "scripts.judgement.worth"

---What is gained by an action that the card has a trigger for, or by a note that its other abilities wait on.
local AWAITED = 3

---@param scope Scope
---@param name string
---@return number
local function gain_from(scope, name)
  local is_awaited = list.any(scope.this.script and scope.this.script.parts or {}, function(part)
    return word.find({ part.when or false, part.provided or false }, function(test)
      return test[1] == name or test[2] == name
    end)
  end)
  return is_awaited and AWAITED or 0
end

---The card does a keyword action, for the triggers that wait on "does".
---@type fun(action: KeywordAction|string): Effect
does = define.effect "does" {
  says = "it $1",
  run = function(scope, action)
    scope.game:does(scope.this, action)
  end,
  weigh = function(scope, action)
    Ledger.credit(scope, gain_from(scope, action))
  end,
}

---The card notes a number, 1 unless given, for as long as it stays. Triggers hear of it as an action of that name.
---@type fun(name: string, number?: Number): Effect
note = define.effect "note" {
  says = function(name, number)
    return type(number) == "number" and ("its %s is %d"):format(name, number) or "it is " .. name
  end,
  run = function(scope, name, number)
    local amount = Scope.count(scope, number)
    scope.game:remember(linked.whole(scope.this), name, amount)
    scope.game:does(scope.this, name, amount)
  end,
  weigh = function(scope, name)
    Ledger.credit(scope, gain_from(scope, name))
  end,
}

---What the card has noted under a name, or 0.
---@type fun(name: string): Number
noted = define.number "noted" {
  says = "its $1",
  run = function(scope, name)
    return scope.game:recall(linked.whole(scope.this), name) or 0
  end,
}

---The card has noted something under a name.
---@type fun(name: string): Condition
has_noted = define.condition "has_noted" {
  says = "it is $1",
  run = function(scope, name)
    return scope.game:recall(linked.whole(scope.this), name) ~= nil
  end,
}

---The card bears a mark until the turn ends.
---@type fun(name: string): Effect
mark = define.effect "mark" {
  says = "it is $1 for the turn",
  run = function(scope, name)
    memory.mark(scope.game, linked.whole(scope.this), name)
  end,
  weigh = function(scope, name)
    local is_new = not memory.is_marked(scope.game, linked.whole(scope.this), name)
    Ledger.credit(
      scope,
      is_new and worth.could_attack(scope.game, scope.this) and gain_from(scope, name) or 0
    )
  end,
}

---It bears that mark.
---@type fun(name: string): Condition
is_marked = define.condition "is_marked" {
  says = "it is $1",
  run = function(scope, name)
    return memory.is_marked(scope.game, linked.whole(scope.this), name)
  end,
}

---Does an effect, unless the card has already done one in this way this turn.
---@type fun(effect: Effect): Effect
once_a_turn = define.effect "once_a_turn" {
  says = "once a turn, $1",
  can = function(scope, effect)
    return not memory.is_marked(scope.game, linked.whole(scope.this), "done") and Scope.can(scope, effect)
  end,
  run = function(scope, effect)
    local is_first = scope.ledger or memory.first_time(scope.game, linked.whole(scope.this), "done")
    return is_first and Scope.run(scope, effect)
  end,
}

---Counts one more for `resolutions`.
---@type fun(): Effect
count_resolution = define.effect "count_resolution" {
  says = "count this use",
  run = function(scope)
    memory.add(scope.game, linked.whole(scope.this), "resolved", 1)
  end,
  weigh = function() end,
}

---How often the card has come to `count_resolution` this turn.
resolutions = define.number "resolutions" {
  is_constant = true,
  says = "this turn's count of uses",
  run = function(scope)
    return memory.tally(scope.game, linked.whole(scope.this), "resolved") + (scope.ledger and 1 or 0)
  end,
}

---None of the card's triggers is waiting to resolve.
is_at_rest = define.condition "is_at_rest" {
  is_constant = true,
  says = "none of its triggers is waiting",
  run = function(scope)
    return not scope.this.has_triggered
  end,
}
