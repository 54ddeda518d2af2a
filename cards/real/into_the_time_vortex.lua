local Ledger = require "scripts.judgement.ledger"
local define = require "scripts.words.define"

-- Its cascade is a trigger, which the bot does not count as it weighs a sorcery.
local for_the_cascade = define.effect "for_the_cascade" {
  says = "nothing more happens",
  run = function() end,
  weigh = function(scope)
    Ledger.credit(scope, 2)
  end,
}

card "Into the Time Vortex" {
  keyword "cascade",
  effect = {
    for_the_cascade(),
    given(
      was_cast(itself, "hand"),
      { set_aside(itself), later({ on = "upkeep", player = you }, cast_free(those)) }
    ),
  },
}
