local Ledger = require "scripts.judgement.ledger"
local Scope = require "scripts.words.scope"
local define = require "scripts.words.define"

local CHEAP_SPELLS = { any_type = "instant sorcery", mana_value = { most = X } }

local experiment = define.effect "experiment" {
  says = "exile X cards from the top, cast for nothing any instants and sorceries of X or less, and bin the rest",
  run = function(scope)
    Scope.run(scope, {
      set_aside(top_cards(X)),
      cast_free(such(those, CHEAP_SPELLS), { all = true }),
      move(those_where(those, is_in(current, "exile")), "graveyard"),
    })
  end,
  -- The bot must not know the order of its library, so it counts on the average.
  weigh = function(scope)
    local size = scope.you.library_size
    local hits = Scope.number(scope, number_of(cards_in("library", CHEAP_SPELLS)))
      * scope.x
      / math.max(1, size)
    Ledger.credit(scope, scope.x < size and 3 * hits - 2 or 0)
  end,
}

card "Epic Experiment" {
  effect = experiment(),
}
