local Ledger = require "scripts.judgement.ledger"
local define = require "scripts.words.define"
local linked = require "scripts.linked"
local list = require "scripts.list"
local worth = require "scripts.judgement.worth"

local rebuild = define.effect "rebuild" {
  is_constant = true,
  says = "as many creatures come from the top of the library, which is then shuffled",
  run = function(scope)
    local game, player = scope.game, scope.you
    local count = game:recall(player, "creatures to rebuild") or 0
    game:remember(player, "creatures to rebuild", nil)
    if not player.bot then
      return game:instruct(
        ("%s puts the first %d creatures in their library into play, and shuffles."):format(
          player.name,
          count
        )
      )
    end
    local creatures = list.filter(player.library, function(card)
      return card:is("creature")
    end)
    game:move(list.first(creatures, count), "battlefield")
    game:shuffle(player)
  end,
  weigh = function() end,
}

local dissolve = define.effect "dissolve" {
  is_constant = true,
  says = "exile each creature of its side",
  run = function(scope)
    local game, player = scope.game, scope.you
    local creatures = linked.wholes(player.creatures)
    game:remember(
      player,
      "creatures to rebuild",
      (game:recall(player, "creatures to rebuild") or 0) + #creatures
    )
    game:exile(creatures)
  end,
  -- It trades its creatures for average ones from its library.
  weigh = function(scope)
    ---@param card Object
    ---@return number
    local function value(card)
      return worth.permanent(scope.game, card)
    end
    local held, stock = linked.wholes(scope.you.creatures), scope.you:cards("library", { type = "creature" })
    local gain = math.min(#held, #stock) * list.sum(stock, value) / math.max(1, #stock)
    Ledger.credit(scope, gain - list.sum(held, value) - worth.CARD)
  end,
}

card "Synthetic Destiny" {
  effect = { dissolve, later({ on = "end" }, rebuild) },
}
