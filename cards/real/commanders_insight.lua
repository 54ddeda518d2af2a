local Scope = require "scripts.words.scope"
local define = require "scripts.words.define"
local list = require "scripts.list"

---@param bot Player
---@return Things
local function commanders_of(bot)
  return function(game)
    local found = game:find { commander = true, owner = bot }
    for _, zone in ipairs { "command", "hand", "library", "graveyard", "exile" } do
      found = list.join(found, bot:cards(zone, { commander = true }))
    end
    return found
  end
end

local casts = define.number "casts" {
  is_constant = true,
  says = "that player's casts from the command zone",
  run = function(scope)
    local player = Scope.players(scope, targeted())[1]
    if player and player.bot then
      return Scope.number(scope, times_cast(commanders_of(player)))
    end
    local question = "How often has the target cast a commander from the command zone?"
    return player and not scope.ledger and scope.game:ask_number(player, question) or 0
  end,
}

card "Commander's Insight" {
  effect = draw(plus(X, casts), target "player"),
}
