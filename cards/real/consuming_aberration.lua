local Scope = require "scripts.words.scope"
local define = require "scripts.words.define"
local graveyards = require "scripts.graveyards"
local list = require "scripts.list"

---About how many cards lie down to the first land, for a bot that plays without any.
local USUAL_DEPTH = 3

local size, asking = graveyards.count("cards in the graveyards of %s's opponents", function(_, player)
  return list.sum(player.opponents, function(opponent)
    return #opponent.graveyard
  end)
end)

local grind = define.effect "grind" {
  is_constant = true,
  says = "each opponent puts cards from their library into their graveyard, down to the first land",
  run = function(scope)
    local game = scope.game
    for _, opponent in ipairs(Scope.players(scope, each_opponent)) do
      if not opponent.bot then
        game:instruct(
          ("%s puts cards from their library into their graveyard, down to the first land."):format(
            opponent.name
          )
        )
      elseif opponent.rules.mana ~= "lands" then
        game:mill(opponent, USUAL_DEPTH)
      else
        local revealed = {}
        list.find(opponent.library, function(card)
          revealed[#revealed + 1] = card
          return card:is("land")
        end)
        game:move(revealed, "graveyard")
      end
    end
  end,
  weigh = function(scope)
    Scope.run(scope, mill(USUAL_DEPTH, each_opponent))
  end,
}

card "Consuming Aberration" {
  static "size" {
    text = "It is as big as its opponents' graveyards together.",
    base_power = size,
    base_toughness = size,
  },
  asking,
  triggered "consume" { on = "cast", subject = "any", player = "you", effect = grind },
}
