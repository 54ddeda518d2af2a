-- In time travel the bot hastens its suspended cards, and gives its permanents more time.

local Ledger = require "scripts.judgement.ledger"
local Scope = require "scripts.words.scope"
local define = require "scripts.words.define"
local offers = require "scripts.judgement.offers"

local SUSPENDED = cards_in("exile", { counter = "time" })
local TIMED = each { controller = "you", counter = "time" }

-- It leaves the last counter on a card for which it has no use yet.
local hasten = define.effect "hasten" {
  says = "take off a time counter",
  run = function(scope)
    local game, card = scope.game, scope.current --[[@as Object]]
    local is_last = card:counters("time") == 1
    if not is_last or offers.is_welcome(game, scope.you, card, { cost = "0" }) then
      game:add_counters(card, "time", -1)
    end
    return card:counters("time") == 0
  end,
  weigh = function(scope)
    Ledger.credit(scope, Scope.number(scope, mana_value_of(current)) / 4)
    return false
  end,
}

local HASTE = later(
  { on = "enters", object = current, this_turn = true },
  change({ gain = "haste" }, such(awaited, { type = "creature" }), "forever")
)

card "The Tenth Doctor" {
  triggered "allons-y" {
    on = "attacks",
    subject = { controller = "you" },
    frequency = "together",
    effect = { reveal_until({ not_type = "land" }, { to = "exile", rest = "exile" }), suspend(those, 3) },
  },
  activated "time travel" {
    cost = "7",
    during = "sorcery",
    effect = so_often(3, {
      for_each(SUSPENDED, if_done(hasten(), if_done(cast_free(current), HASTE))),
      add_counter("time", 1, TIMED),
    }),
  },
}
