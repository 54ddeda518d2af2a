local Ledger = require "scripts.judgement.ledger"
local define = require "scripts.words.define"
local worth = require "scripts.judgement.worth"

local DRAGON_SPIRIT = {
  name = "Dragon Spirit",
  type = "Creature - Dragon Spirit",
  pt = "5/4",
  colors = "red green",
  rules = "When ~ deals damage, sacrifice it.",
}

local enrage = define.effect "enrage" {
  says = "it deals 1 damage to itself",
  run = function(scope)
    scope.game:damage(scope.this, scope.this, 1)
  end,
  weigh = function(scope)
    local is_fatal = worth.is_fatal(scope.this, 1, scope.this)
    Ledger.credit(scope, is_fatal and -1 or worth.token(DRAGON_SPIRIT))
  end,
}

card "Vrondiss, Rage of Ancients" {
  triggered "spirit" { on = "damaged", frequency = "together", effect = may(create(DRAGON_SPIRIT)) },
  triggered "dice" {
    on = "does",
    subject = "any",
    player = "you",
    frequency = "together",
    when = event_has("cause", "roll"),
    effect = may(enrage()),
  },
}
