local Scope = require "scripts.words.scope"
local define = require "scripts.words.define"

local discard_land_or_two = define.effect "discard_land_or_two" {
  says = "$1 discards a land, or else two cards",
  run = function(scope, whom)
    local game = scope.game
    for _, player in ipairs(Scope.players(scope, whom)) do
      local lands = player:cards("hand", { type = "land" })
      if not player.bot then
        game:instruct(("%s discards a land, or else two cards."):format(player.name))
      elseif #lands > 0 then
        game:move(game:pick(player, lands, "discard"), "graveyard", { cause = "discard" })
      else
        game:discard(player, 2)
      end
    end
  end,
  weigh = function(scope, whom)
    Scope.run(scope, discard(1, whom))
  end,
}

card "Compulsive Research" {
  effect = { draw(3, target "player"), discard_land_or_two(targeted()) },
}
