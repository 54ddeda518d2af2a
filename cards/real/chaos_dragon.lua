-- The game rolls for people too.

local define = require "scripts.words.define"
local list = require "scripts.list"

local roll_off = define.effect "roll_off" {
  says = "everyone rolls a d20, and in this combat it can't attack whoever rolls highest",
  run = function(scope)
    local game = scope.game
    local rolls = list.map(game.players, function(player)
      local result = game:roll(20)
      game:note(("%s rolls %d on a d20."):format(player.name, result))
      return { player = player, result = result }
    end)
    for _, roll in ipairs(rolls) do
      if roll.player == scope.you then
        game:does(scope.this, "roll", roll.result)
      elseif roll.result == list.greatest(rolls, "result")[1].result then
        game:modify(scope.this, { cant_attack = roll.player, lasts = "end of combat" })
      end
    end
  end,
  weigh = function() end,
}

card "Chaos Dragon" {
  keywords = { "flying", "haste", "must-attack" },
  triggered "chaos" { on = "begin combat", effect = roll_off() },
}
