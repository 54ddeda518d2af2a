-- The bot takes off the counters whose loss does it most good.

local Ledger = require "scripts.judgement.ledger"
local Scope = require "scripts.words.scope"
local define = require "scripts.words.define"
local list = require "scripts.list"

local MOST = 3

local strip = define.effect "strip" {
  says = "take up to three counters off $1",
  run = function(scope, what)
    local permanent, left = Scope.things(scope, what)[1], MOST
    ---@param kind string
    ---@return number
    local function gain(kind)
      return Ledger.of(scope, remove_counter(kind, 1, targeted(2))).total
    end
    for _, kind in ipairs(list.descending(permanent and permanent.counter_kinds or {}, gain)) do
      local count = math.min(left, permanent:counters(kind))
      if scope.you.bot or scope.ledger then
        count = gain(kind) > 0 and count or 0
      else
        count = scope.game:ask_number(scope.you, ("How many %s counters go?"):format(kind), 0, count)
      end
      Scope.run(scope, remove_counter(kind, count, targeted(2)))
      left = left - count
    end
  end,
}

card "Glissa Sunslayer" {
  keywords = { "first strike", "deathtouch" },
  triggered "spoils" {
    on = "hits",
    effect = choose { { draw(1), lose_life(1) }, destroy(target { type = "enchantment" }), strip(target {}) },
  },
}
