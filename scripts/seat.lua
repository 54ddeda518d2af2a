-- The terms of the house rules that concern the bot's seat as a whole, and the life that it starts with.

local list = require "scripts.list"

local seat = {}

option "life" {
  help = "The bot's starting life.",
  default = 40,
  least = 1,
  on("setup", function(game, player)
    if player.bot then
      game:set_life(player, player.rules.life)
    end
  end),
}

option "head_start" {
  help = "Added to the bot's turn number, which sets its mana. With lands, how many it starts with.",
  default = 0,
  most = 1000,
}

---The round, plus the bot's head start.
---@param game Game
---@param bot Player
---@return integer
function seat.turn_number(game, bot)
  return game.round + bot.rules.head_start
end

---All that it can spend: its pool, its Treasures and its other sources.
---@param bot Player
---@return integer
function seat.funds(bot)
  return bot.funds
end

---Its opponents, the highest life first. A tie goes to the seat that comes sooner after it.
---@param bot Player
---@return Player[]
function seat.opponents_by_life(bot)
  return list.descending(bot.opponents, "life")
end

return seat
