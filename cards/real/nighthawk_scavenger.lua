local facts = require "scripts.facts"
local graveyards = require "scripts.graveyards"
local list = require "scripts.list"

local kinds, asking = graveyards.count("card types in the graveyards of %s's opponents", function(_, player)
  return #list.filter(facts.COUNTED.types, function(kind)
    return list.any(player.opponents, function(opponent)
      return list.any(opponent.graveyard, function(card)
        return card:is(kind)
      end)
    end)
  end)
end)

card "Nighthawk Scavenger" {
  keywords = { "flying", "deathtouch", "lifelink" },
  static "scavenge" {
    text = "Its power is 1, and one more for each card type in its opponents' graveyards.",
    base_power = function(game, this)
      return 1 + kinds(game, this)
    end,
  },
  asking,
}
