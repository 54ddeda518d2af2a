-- Triggers and replacements that a spell or an ability leaves behind for a while.

local Ledger = require "scripts.judgement.ledger"
local Scope = require "scripts.words.scope"
local define = require "scripts.words.define"
local describe = require "scripts.words.describe"
local linked = require "scripts.linked"
local list = require "scripts.list"
local weighing = require "scripts.judgement.weighing"
local word = require "scripts.words.word"
local worth = require "scripts.judgement.worth"

---A trigger with `on` and `effect`, or a replacement with `of` and either `amount` or `instead`.
---@class Meanwhile
---@field on? Moment
---@field of? Moment
---@field subject? Filter|"any" The card itself unless given, at a moment that has an object.
---@field player? "you"|"opponent"|"any"
---@field when? Condition
---@field effect? Effect
---@field amount? Number
---@field instead? Effect

local IN_COMBAT = { attacks = true, blocks = true, blocked = true, hits = true, damage = true }

---@param scope Scope
---@param rule Meanwhile
---@return boolean
local function applies(scope, rule)
  local object, subject, whose = scope.event.object, rule.subject, rule.player or "any"
  if whose ~= "any" and (not scope.event.player or (scope.event.player == scope.you) ~= (whose == "you")) then
    return false
  elseif type(subject) == "table" and not (object and Scope.fits(scope, object, subject)) then
    return false
  elseif not subject and object and linked.whole(object) ~= linked.whole(scope.this) then
    return false
  end
  return Scope.holds(scope, rule.when)
end

---It works each time, until end of turn unless given: `meanwhile { on = "hits", subject = "any", effect = draw(1) }`.
---@type fun(rule: Meanwhile, lasts?: Lasts): Effect
meanwhile = define.effect "meanwhile" {
  says = function(rule, lasts)
    local outcome = rule.amount and "the amount is " .. describe.any(rule.amount)
      or rule.effect and describe.any(rule.effect)
      or next(rule.instead) and "instead, " .. describe.any(rule.instead)
      or "it does not happen"
    local subject = type(rule.subject) == "table"
      and " for " .. describe.count(1, describe.filter(rule.subject))
    return ('%s, on "%s"%s%s: %s'):format(
      lasts == "forever" and "from now on" or "until " .. (lasts or "end of turn"),
      rule.on or rule.of,
      subject or "",
      rule.when and ", if " .. describe.any(rule.when) or "",
      outcome
    )
  end,
  run = function(scope, rule, lasts)
    local sequel
    for place, other in ipairs(scope.plan.sequels) do
      sequel = other[1] == rule and place or sequel
    end
    scope.game:delay {
      on = rule.on or rule.of,
      replaces = rule.of ~= nil,
      lasts = Scope.duration(scope, lasts or "end of turn"),
      sequel = sequel,
      slots = list.join(scope.slots, { scope.those }),
    }
  end,
  resumes = function(scope, rule)
    scope.those = scope.slots[#scope.slots]
    if not applies(scope, rule) then
      return nil
    end
    Scope.run(scope, rule.effect or rule.instead)
    return not rule.amount or Scope.number(scope, rule.amount)
  end,
  -- A replacement is worth nothing until there is something to answer.
  weigh = function(scope, rule, lasts)
    local is_idle = IN_COMBAT[rule.on] and not lasts and not weighing.has_attackers(scope)
    local watch = rule.effect
      and word.find(rule.when, function(part)
        return part.word.name == "is_among" and word.is_a(part[1], "that_object")
      end)
    if watch then
      -- It counts on something happening only to a creature of its own that is about to fight.
      for _, creature in ipairs(Scope.things(scope, watch[2])) do
        local fights = Ledger.side(scope, creature) > 0 and worth.could_attack(scope.game, creature)
        Ledger.credit(scope, fights and 0.1 * (1 + creature.visible_power) or 0, creature)
      end
    elseif rule.effect and lasts ~= "forever" and not is_idle then
      local once = word.with(scope, { event = { amount = 2, player = scope.you.opponents[1] } })
      Ledger.credit(scope, 0.3 + math.max(0, Ledger.of(once, rule.effect, scope.ledger.bot).total))
    end
  end,
}
