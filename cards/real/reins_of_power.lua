local Ledger = require "scripts.judgement.ledger"
local Scope = require "scripts.words.scope"
local define = require "scripts.words.define"
local linked = require "scripts.linked"
local list = require "scripts.list"

---@param player Player
---@return integer
local function army_of(player)
  return list.sum(linked.wholes(player.creatures), "visible_power")
end

local swap_armies = define.effect "swap_armies" {
  says = "its controller and $1 swap creatures for the turn, untapped and with haste",
  run = function(scope, whom)
    local game = scope.game
    game:check_boards()
    for _, opponent in ipairs(Scope.players(scope, whom)) do
      local given_away, taken = scope.you.creatures, opponent.creatures
      local all = list.join(given_away, taken)
      game:untap(all)
      game:gain_control(given_away, opponent, "end of turn")
      game:gain_control(taken, scope.you, "end of turn")
      game:modify(all, { gain = "haste" })
    end
  end,
  weigh = function(scope, whom)
    local is_before_combat = scope.game.active == scope.you and scope.game.step == "main"
    for _, opponent in ipairs(is_before_combat and Scope.players(scope, whom) or {}) do
      -- A small gain in power is not worth the card.
      Ledger.credit(scope, 0.4 * (army_of(opponent) - army_of(scope.you)) - 2)
    end
  end,
}

card "Reins of Power" {
  effect = swap_armies(target "opponent"),
}
