local Scope = require "scripts.words.scope"
local define = require "scripts.words.define"
local list = require "scripts.list"

---@param game Game
---@param opponent Player
---@return integer mana_value Of what they discard, or 0 if they have no card.
local function discard_one(game, opponent)
  local before = opponent.hand
  game:discard(opponent)
  if not opponent.bot then
    local question = ("What is the mana value of the card that %s discarded? With none, 0."):format(
      opponent.name
    )
    return game:ask_number(opponent, question)
  end
  local card = list.find(before, function(held)
    return held.zone ~= "hand"
  end)
  return card and card.mana_value or 0
end

local reap = define.effect "reap" {
  is_constant = true,
  says = "each opponent discards a card, and those with the dearest lose life equal to its mana value",
  run = function(scope)
    local opponents, values = Scope.players(scope, each_opponent), {}
    for _, opponent in ipairs(opponents) do
      values[opponent] = discard_one(scope.game, opponent)
    end
    local dearest = list.greatest(opponents, function(opponent)
      return values[opponent]
    end)
    scope.game:lose_life(dearest, values[dearest[1]] or 0)
  end,
  weigh = function(scope)
    Scope.run(scope, discard(1, each_opponent))
  end,
}

card "Scythe Specter" {
  keywords = { "flying" },
  triggered "reap" { on = "hits", effect = reap },
}
