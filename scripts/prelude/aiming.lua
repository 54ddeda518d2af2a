-- Words with targets of a special kind: those that are chosen late, and those among which something is divided.

local Scope = require "scripts.words.scope"
local define = require "scripts.words.define"
local division = require "scripts.judgement.division"
local list = require "scripts.list"
local word = require "scripts.words.word"

---Its targets are chosen only now, as those of "when you do" are (CR 603.12).
---@type fun(effect: Effect): Effect
reflexive = define.effect "reflexive" {
  says = "$1",
  run = function(scope, effect)
    -- Not at the top of the file, since other scripts may run only once the prelude has.
    local late = require "scripts.judgement.late"
    local is_aimed = true
    word.walk(effect, function(part)
      is_aimed = is_aimed and (not word.is_a(part, "target") or late.aim(scope, part))
    end)
    return is_aimed and Scope.run(scope, effect)
  end,
}

---@param scope Scope
---@param shares Share[]
---@param make fun(amount: integer): Effect It is about `current`.
local function deal_out(scope, shares, make)
  for _, share in ipairs(shares) do
    Scope.run(word.with(scope, { current = share.target }), make(share.amount))
  end
end

---The card deals so much damage in all, and at least 1 to each.
---@type fun(amount: Number, what: Things): Effect
divide_damage = define.effect "divide_damage" {
  says = "it deals $1 damage, divided among $2",
  run = function(scope, amount, what)
    local all, among = Scope.count(scope, amount), Scope.things(scope, what)
    local shares = division.by_the_table(scope, all, among) or division.of_damage(scope, all, among)
    deal_out(scope, shares, function(share)
      return damage(share, current)
    end)
    scope.done = list.sum(shares, "amount")
  end,
}

---So many counters in all, and at least one on each.
---@type fun(kind: string, count: Number, what: Things): Effect
distribute = define.effect "distribute" {
  says = "divide $2 $1 counters among $3",
  run = function(scope, kind, count, what)
    local all, among = Scope.count(scope, count), Scope.things(scope, what)
    deal_out(scope, division.by_the_table(scope, all, among) or division.evenly(all, among), function(share)
      return add_counter(kind, share, current)
    end)
  end,
}
