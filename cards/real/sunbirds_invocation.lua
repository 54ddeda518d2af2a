local Ledger = require "scripts.judgement.ledger"
local Scope = require "scripts.words.scope"
local define = require "scripts.words.define"
local list = require "scripts.list"
local say = require "scripts.say"

local invoke = define.effect "invoke" {
  is_constant = true,
  says = "reveal as many cards as its mana value; one that costs no more may be cast for nothing",
  run = function(scope)
    local game, player, depth = scope.game, scope.you, scope.event.amount
    if not player.bot then
      return game:instruct(("%s reveals %d cards for Sunbird's Invocation."):format(player.name, depth))
    end
    local seen = list.first(player.library, depth)
    game:note(("%s reveals %s."):format(player.name, #seen == 0 and "nothing" or say.all(seen, function(card)
      return card.name
    end)))
    scope.those = seen
    Scope.run(scope, cast_free(such(those, { not_type = "land", mana_value = { most = depth } })))
    local left = list.filter(seen, function(card)
      return card.zone == "library"
    end)
    while #left > 0 do
      game:move(table.remove(left, game:roll(#left)), "library", { bottom = true })
    end
  end,
  weigh = function(scope)
    Ledger.credit(scope, 2)
  end,
}

card "Sunbird's Invocation" {
  triggered "invoke" {
    on = "cast",
    subject = "any",
    player = "you",
    when = event_has("from", "hand"),
    effect = invoke,
  },
}
