-- `play = alternate`: the turn number chooses between `highest` and `most`.

local hand = require "scripts.play.hand"
local highest = require "scripts.play.highest"
local most = require "scripts.play.most"
local seat = require "scripts.seat"

play_method "alternate" {
  help = "It plays as `highest` on odd turn numbers, and as `most` on even ones.",
  hand.rules(function(game, bot)
    return seat.turn_number(game, bot) % 2 == 1 and highest or most
  end),
}
