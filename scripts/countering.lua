-- Lets people answer each other's uses of the bot's cards.

local activation = require "scripts.activation"

option "counter_abilities" {
  help = "Whoever could activate an ability of one of the bot's cards may pay its cost to counter it instead.",
  default = false,
  policy("may counter", function(_, _, _, ability)
    return activation.is_open(ability)
  end),
}
