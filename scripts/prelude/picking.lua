-- Words for choices that are made as an effect runs, often by another player than its controller.

local Ledger = require "scripts.judgement.ledger"
local Scope = require "scripts.words.scope"
local define = require "scripts.words.define"
local describe = require "scripts.words.describe"
local linked = require "scripts.linked"
local list = require "scripts.list"
local picks = require "scripts.judgement.picks"
local weighing = require "scripts.judgement.weighing"

---Those things are `those` from now on, which `later` and `meanwhile` keep hold of.
---@type fun(things: Things): Effect
single_out = define.effect "single_out" {
  says = "take $1",
  run = function(scope, things)
    scope.those = Scope.affected(scope, things)
  end,
}

---One of those things, which that player picks. It is then `those`.
---@type fun(who: Things, among: Things): Things
picked_by = define.things "picked_by" {
  says = "the choice of $1 among $2",
  run = function(scope, who, among)
    local game, purpose = scope.game, scope.purpose or "favor"
    local player, options = Scope.players(scope, who)[1], linked.wholes(Scope.things(scope, among))
    if not player or #options == 0 then
      scope.those = {}
    elseif scope.ledger then
      scope.those = picks.best(game, player, options, purpose, 1)
    else
      scope.those = game:pick(player, options, purpose)
    end
    return scope.those
  end,
}

---Its controller names one of two sides, for `has_noted`. The bot takes the first unless the condition holds.
---@type fun(first: string, second: string, prefers_second: Condition): Effect
take_side = define.effect "take_side" {
  says = "choose $1 or $2",
  run = function(scope, first, second, prefers_second)
    local game, player = scope.game, scope.you
    local side = Scope.holds(scope, prefers_second) and second or first
    if not player.bot then
      side = game:ask_word(player, ("Which does %s choose?"):format(player.name), { first, second })
    end
    game:note(("%s: the choice is %s."):format(scope.this.label, side))
    Scope.run(scope, note(side))
  end,
  weigh = function() end,
}

---Puts a permanent into its owner's library, with so many cards above it.
---@type fun(what: Things, depth: Number): Effect
bury = define.effect "bury" {
  harms = true,
  says = "$1 goes into its owner's library, under $2 cards",
  run = function(scope, what, depth)
    return Scope.run(scope, move(what, "library", { depth = Scope.count(scope, depth) + 1 }))
  end,
  weigh = function(scope, what, depth)
    -- The deeper it lies, the longer it is gone.
    local share = 0.7 + 0.03 * math.min(Scope.count(scope, depth), 10)
    weighing.removal(scope, Scope.affected(scope, what), share)
  end,
}

---What it would come to for a bot if one counter went from a permanent to another.
---@param scope Scope
---@param kind string
---@param from Things
---@param to Things
---@return number
local function gain_by_moving(scope, kind, from, to)
  local giver, taker = Scope.things(scope, from)[1], Scope.things(scope, to)[1]
  if taker.controller == scope.you then
    -- Among its own, only a size matters, and only where there is no creature to have it.
    local is_freed = kind == "+1/+1" and taker:is("creature") and not giver:is("creature")
    local is_evasive = kind == "+1/+1" and taker:has("flying") and not giver:has("flying")
    return (is_freed or is_evasive and giver.toughness > giver:counters(kind)) and 0.5 or 0
  end
  return Ledger.of(scope, { remove_counter(kind, 1, from), add_counter(kind, 1, to) }, scope.you).total
end

---Its controller moves one counter from a permanent to another or, with "any", as many as they like.
---@type fun(from: Things, to: Things, how?: "any"): Effect
move_counters = define.effect "move_counters" {
  says = function(from, to, how)
    local what = how and "any counters" or "a counter"
    return ("move %s from %s to %s"):format(what, describe.any(from), describe.any(to))
  end,
  run = function(scope, from, to, how)
    local game, player = scope.game, scope.you
    local giver, taker = Scope.things(scope, from)[1], Scope.things(scope, to)[1]
    local kinds = giver and taker and giver.counter_kinds or {}
    if not how and #kinds > 1 then
      kinds = not player.bot and { game:ask_word(player, "Which kind of counter is moved?", kinds) }
        or list.first(
          list.descending(kinds, function(kind)
            return gain_by_moving(scope, kind, from, to)
          end),
          1
        )
    end
    for _, kind in ipairs(kinds) do
      local count = how and giver:counters(kind) or 1
      if how and not player.bot then
        count = game:ask_number(player, ("How many %s counters are moved?"):format(kind), 0, count)
      elseif how and gain_by_moving(scope, kind, from, to) <= 0 then
        count = 0
      end
      game:add_counters(giver, kind, -count)
      game:add_counters(taker, kind, count)
    end
  end,
  weigh = function(scope, from, to, how)
    local giver, taker = Scope.things(scope, from)[1], Scope.things(scope, to)[1]
    local gains = list.map(giver and taker and giver.counter_kinds or {}, function(kind)
      return math.max(0, gain_by_moving(scope, kind, from, to)) * (how and giver:counters(kind) or 1)
    end)
    Ledger.credit(scope, how and list.sum(gains, math.abs) or math.max(0, table.unpack(gains)))
  end,
}
