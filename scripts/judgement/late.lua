-- Targets that are chosen as an effect runs, and not before it.

local Scope = require "scripts.words.scope"
local ask = require "scripts.targeting.ask"
local list = require "scripts.list"
local targets = require "scripts.judgement.targets"
local unreported = require "scripts.judgement.unreported"
local word = require "scripts.words.word"

local late = {}

---@param scope Scope
---@param slot SlotAbility
---@return Target[]
local function choose(scope, slot)
  if not scope.you.bot then
    return scope.ledger and {} or ask.targets(scope.game, scope.you, scope.this, slot.target, scope.event)
  end
  local chosen, is_useful = targets.choose(scope, slot)
  return scope.ledger and chosen or unreported.complete(scope, slot, chosen, is_useful)
end

---Fills the slot of one use of `target`.
---@param scope Scope
---@param written Word
---@return boolean is_aimed It has the targets that it needs, and any ward is paid.
function late.aim(scope, written)
  local slot = scope.plan.late[written]
  -- The target's filter is tested in a scope of its own, which knows only the event.
  local event = word.with(scope.event, { those = scope.those, current = scope.current })
  local chosen = choose(word.with(scope, { event = event }), slot)
  scope.slots = word.with(scope.slots, { [slot.slot] = chosen })
  scope.event = word.with(scope.event, { slots = scope.slots })
  if #chosen < Scope.number(scope, slot.target.least) then
    return false
  end
  local objects = list.filter(chosen, function(thing)
    return not thing.is_player
  end)
  return scope.ledger ~= nil or scope.game:take_aim(scope.you, scope.this, objects)
end

return late
