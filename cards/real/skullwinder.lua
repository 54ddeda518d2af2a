local Ledger = require "scripts.judgement.ledger"
local Scope = require "scripts.words.scope"
local define = require "scripts.words.define"
local worth = require "scripts.judgement.worth"

local give_back = define.effect "give_back" {
  says = "$1 takes a card from their graveyard into their hand",
  run = function(scope, whom)
    local game = scope.game
    for _, player in ipairs(Scope.players(scope, whom)) do
      if player.bot or game.boards_known then
        game:move(game:pick(player, player.graveyard, "hand"), "hand")
      else
        game:instruct(("%s takes a card from their graveyard into their hand."):format(player.name))
      end
    end
  end,
  weigh = function(scope)
    Ledger.credit(scope, -0.3 * worth.CARD)
  end,
}

card "Skullwinder" {
  keywords = { "deathtouch" },
  triggered "recall" {
    on = "enters",
    effect = {
      move(target({ owner = "you" }, { zone = "graveyard" }), "hand"),
      choose_player(each_opponent, "gift"),
      give_back(chosen_player),
    },
  },
}
