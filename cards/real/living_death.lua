local Ledger = require "scripts.judgement.ledger"
local Scope = require "scripts.words.scope"
local define = require "scripts.words.define"
local linked = require "scripts.linked"
local list = require "scripts.list"
local worth = require "scripts.judgement.worth"

local CREATURE = { type = "creature" }
local the_dead = cards_in("graveyard", CREATURE, each_player)

local swap_with_the_dead = define.effect "swap_with_the_dead" {
  is_constant = true,
  says = "every creature is sacrificed, and the creature cards that were in graveyards before that come back",
  run = function(scope)
    local game = scope.game
    game:check_boards()
    game:instruct("People set aside the creature cards in their graveyards.")
    local dead = Scope.things(scope, the_dead)
    game:exile(dead)
    game:sacrifice(game:find(CREATURE))
    local risen = list.filter(dead, function(card)
      return card.zone == "exile"
    end)
    game:move(risen, "battlefield")
    game:instruct("The cards that were set aside enter. Add those that the game does not show.")
  end,
  weigh = function(scope)
    for _, creature in ipairs(linked.wholes(Scope.affected(scope, each(CREATURE)))) do
      Ledger.favor(scope, creature, -worth.permanent(scope.game, creature))
    end
    for _, card in ipairs(Scope.things(scope, the_dead)) do
      Ledger.favor(scope, card.owner, worth.permanent(scope.game, card))
    end
  end,
}

card "Living Death" {
  effect = swap_with_the_dead,
}
