-- `play = roll`: a die chooses between `highest` and `most`.

local hand = require "scripts.play.hand"
local highest = require "scripts.play.highest"
local most = require "scripts.play.most"

---@param game Game
---@param bot Player
---@return Preference
local function rolled(game, bot)
  return game:recall(bot, "rolled odd") and highest or most
end

play_method "roll" {
  help = "It rolls a die each turn: odd plays as `highest`, even as `most`.",
  on("main", function(game, bot)
    local roll = game:roll(6)
    game:remember(bot, "rolled odd", roll % 2 == 1)
    game:explain(bot, "roll", function()
      return ("It rolls a %d, so it plays as `%s`."):format(roll, rolled(game, bot).id)
    end)
  end),
  hand.rules(rolled),
}
