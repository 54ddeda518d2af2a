-- Everyone may put a land into play, and then the opponents who put none draw.

local Ledger = require "scripts.judgement.ledger"
local define = require "scripts.words.define"
local list = require "scripts.list"

---@param game Game
---@param player Player
---@return boolean
local function puts_a_land(game, player)
  if not player.bot then
    return game:ask_yes_no(player, ("Does %s put a land from their hand into play?"):format(player.name))
  end
  local lands = game:pick(player, player:cards("hand", { type = "land" }), "battlefield", 0, 1)
  game:move(lands, "battlefield")
  return #lands > 0
end

local share_out = define.effect "share_out" {
  says = "everyone may put a land from their hand into play, and the opponents who put none draw",
  run = function(scope)
    scope.game:draw(list.filter(scope.game.players, function(player)
      return not puts_a_land(scope.game, player) and player ~= scope.you
    end))
  end,
  weigh = function(scope)
    Ledger.credit(scope, 0.5)
  end,
}

card "Kynaios and Tiro of Meletis" {
  triggered "bounty" { on = "end", effect = { draw(1), share_out() } },
}
