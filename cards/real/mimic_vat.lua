local Ledger = require "scripts.judgement.ledger"
local define = require "scripts.words.define"
local list = require "scripts.list"
local worth = require "scripts.judgement.worth"

---The bot keeps whichever of the two cards is the better creature.
local imprint = define.effect "imprint" {
  is_constant = true,
  says = "exile that card, in place of any that this card has exiled",
  can = function(scope)
    return scope.event.object.zone == "graveyard"
  end,
  run = function(scope)
    local earlier = scope.this.exiled
    scope.game:exile(scope.event.object)
    scope.game:move(earlier, "graveyard")
  end,
  weigh = function(scope)
    local held = list.sum(scope.this.exiled, function(card)
      return worth.permanent(scope.game, card)
    end)
    Ledger.credit(scope, worth.permanent(scope.game, scope.event.object) - held)
  end,
}

card "Mimic Vat" {
  triggered "imprint" { on = "dies", subject = { type = "creature", token = false }, effect = may(imprint) },
  activated "mimic" {
    cost = "3",
    tap = true,
    effect = {
      create(some(1, exiled_cards)),
      change({ gain = "haste" }, those, "forever"),
      later({ on = "end" }, exile(those)),
    },
  },
}
