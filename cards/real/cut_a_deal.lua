local Scope = require "scripts.words.scope"
local define = require "scripts.words.define"
local list = require "scripts.list"

local deal = define.effect "deal" {
  is_constant = true,
  says = "each opponent draws a card, and its controller draws one for each of them who did",
  run = function(scope)
    local takers = list.filter(scope.you.opponents, function(opponent)
      local before = opponent.this_turn.cards_drawn
      scope.game:draw(opponent)
      return not opponent.bot or opponent.this_turn.cards_drawn > before
    end)
    scope.game:draw(scope.you, #takers)
  end,
  weigh = function(scope)
    Scope.run(scope, { draw(1, each_opponent), draw(#scope.you.opponents) })
  end,
}

card "Cut a Deal" {
  effect = deal,
}
