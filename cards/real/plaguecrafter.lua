local Scope = require "scripts.words.scope"
local define = require "scripts.words.define"
local linked = require "scripts.linked"
local list = require "scripts.list"
local word = require "scripts.words.word"

local VICTIM = { any_type = "creature planeswalker" }

local plague = define.effect "plague" {
  is_constant = true,
  says = "each player sacrifices a creature or planeswalker, or discards a card if they have none",
  run = function(scope)
    local game, given_up, empty_handed = scope.game, {}, {}
    for _, player in ipairs(Scope.players(scope, each_player)) do
      if player.bot or game.boards_known then
        local options = linked.wholes(game:find(word.with(VICTIM, { controller = player })))
        given_up = list.join(given_up, game:pick(player, options, "sacrifice"))
        empty_handed[#empty_handed + 1] = #options == 0 and player or nil
      end
    end
    game:sacrifice(given_up)
    game:discard(empty_handed)
    if not game.boards_known then
      game:instruct("Each person sacrifices a creature or planeswalker, or with none discards a card.")
    end
  end,
  weigh = function(scope)
    Scope.run(scope, edict(1, VICTIM, each_player))
  end,
}

card "Plaguecrafter" {
  triggered "plague" { on = "enters", effect = plague },
}
