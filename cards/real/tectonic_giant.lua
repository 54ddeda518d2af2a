local Ledger = require "scripts.judgement.ledger"
local define = require "scripts.words.define"
local list = require "scripts.list"

local glimpse = define.effect "glimpse" {
  is_constant = true,
  says = "exile the top two cards, one of which may be played by the end of its controller's next turn",
  run = function(scope)
    local game, player = scope.game, scope.you
    if not player.bot then
      return game:instruct(
        ("%s exiles their top two cards, and may play one by the end of their next turn."):format(player.name)
      )
    end
    local cards = list.first(player.library, 2)
    game:exile(cards)
    game:permit(game:pick(player, cards, "hand"), { lasts = "next turn" })
  end,
  weigh = function(scope)
    -- It wants the card only when its hand has run low.
    Ledger.credit(scope, #scope.you.hand < 2 and scope.you.library_size > 2 and 2 or 0.5)
  end,
}

local quake = choose { damage(3, each_opponent), glimpse }

card "Tectonic Giant" {
  triggered "attacks" { on = "attacks", effect = quake },
  triggered "targeted" {
    on = "targeted",
    player = "opponent",
    when = event_has("cause", "spell"),
    effect = quake,
  },
}
