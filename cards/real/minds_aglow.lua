local define = require "scripts.words.define"
local list = require "scripts.list"

---A bot pays for no more cards than fill its hand.
local FULL_HAND = 7

---@param scope Scope
---@param player Player
---@param so_far integer
---@return integer
local function share_of(scope, player, so_far)
  if not player.bot then
    return scope.game:ask_number(
      player,
      ("How much mana does %s pay? So far it is %d."):format(player.name, so_far)
    )
  end
  local funds = player == scope.you and scope.spare or player.funds
  local wanted = math.min(FULL_HAND - #player.hand, player.library_size - 1) - so_far
  return math.max(0, math.min(funds, wanted))
end

local join_forces = define.effect "join_forces" {
  is_constant = true,
  says = "each player may pay any mana, and X is the sum",
  run = function(scope)
    scope.x = 0
    for _, player in ipairs(list.join({ scope.you }, scope.you.opponents)) do
      local share = share_of(scope, player, scope.x)
      scope.x = scope.x + (scope.game:pay(player, share) and share or 0)
    end
  end,
  weigh = function(scope)
    scope.x = share_of(scope, scope.you, 0)
  end,
}

card "Minds Aglow" {
  effect = { join_forces, draw(X, each_player) },
}
