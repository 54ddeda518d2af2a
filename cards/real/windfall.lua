local define = require "scripts.words.define"
local facts = require "scripts.facts"
local list = require "scripts.list"

---The bot does not ask about people's hands just to weigh the card.
local USUAL_HAND = 4

---@param scope Scope
---@param player Player
---@return integer
local function held_by(scope, player)
  local game = scope.game
  if player.bot then
    return #list.without(player.hand, scope.this)
  elseif game.boards_known then
    return facts.hand_size(game, player)
  end
  return scope.ledger and USUAL_HAND
    or game:ask_number(player, ("How many cards does %s hold?"):format(player.name))
end

local largest_hand = define.number "largest_hand" {
  is_constant = true,
  says = "the size of the largest hand",
  run = function(scope)
    return math.max(table.unpack(list.map(scope.game.players, function(player)
      return held_by(scope, player)
    end)))
  end,
}

card "Windfall" {
  effect = { set_x(largest_hand), discard_hand(each_player), draw(X, each_player) },
}
