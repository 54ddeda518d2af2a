local Ledger = require "scripts.judgement.ledger"
local Scope = require "scripts.words.scope"
local define = require "scripts.words.define"
local word = require "scripts.words.word"
local worth = require "scripts.judgement.worth"

local SPIRIT = { name = "Spirit", type = "Creature - Spirit", pt = "2/2" }

-- Each Spirit is `current` for the part that waits for it, and the hidden card is `those`.
local stash = define.effect "stash" {
  says = "exile the top card face down and get a 2/2 Spirit; the card goes to the hand when that leaves",
  run = function(scope, release)
    local game, player = scope.game, scope.you
    local card = player.top_card
    game:move(card, "exile", { quiet = true })
    if not player.bot then
      game:instruct(("%s exiles their top card face down, until the Spirit leaves."):format(player.name))
    end
    for _, spirit in ipairs(game:create(player, SPIRIT)) do
      Scope.run(word.with(scope, { current = spirit, those = { card } }), release)
    end
  end,
  weigh = function(scope)
    Ledger.credit(scope, worth.token(SPIRIT) + 0.5 * worth.CARD)
  end,
}

card "Ugin, the Ineffable" {
  loyalty = 4,
  replacement "discount" {
    of = "price",
    subject = { color_count = 0 },
    player = "you",
    amount = plus(that_much, -2),
  },
  activated "stash" {
    loyalty = 1,
    effect = stash(later({ on = "leaves", object = current }, move(those, "hand"))),
  },
  activated "unmake" { loyalty = -3, effect = destroy(target { color_count = { least = 1 } }) },
}
