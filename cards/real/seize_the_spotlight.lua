local Scope = require "scripts.words.scope"
local define = require "scripts.words.define"
local linked = require "scripts.linked"
local list = require "scripts.list"

local loot = { draw(1), create "Treasure" }

---A bot picks fame only when it has no creature to lose by it.
---@param game Game
---@param opponent Player
---@return boolean
local function picks_fame(game, opponent)
  if opponent.bot then
    return #opponent.creatures == 0
  end
  return game:ask_word(opponent, ("Which does %s choose?"):format(opponent.name), { "fame", "fortune" })
    == "fame"
end

local seize = define.effect "seize" {
  is_constant = true,
  says = "each opponent either lends its controller a creature for the turn, or gives them a card and a Treasure",
  run = function(scope)
    local game, player = scope.game, scope.you
    game:check_boards()
    local famous = list.filter(player.opponents, function(opponent)
      return picks_fame(game, opponent)
    end)
    local stars = list.map(famous, function(opponent)
      return game:pick(player, linked.wholes(opponent.creatures), "battlefield")[1]
    end)
    game:gain_control(stars, player, "end of turn")
    game:untap(stars)
    game:modify(stars, { gain = "haste" })
    Scope.run(scope, so_often(#player.opponents - #famous, loot))
  end,
  weigh = function(scope)
    Scope.run(scope, so_often(#scope.you.opponents, loot))
  end,
}

card "Seize the Spotlight" {
  effect = seize,
}
