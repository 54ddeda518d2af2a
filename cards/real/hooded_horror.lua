local linked = require "scripts.linked"
local list = require "scripts.list"

---@param game Game
---@return Player[]
local function most_crowded(game)
  return list.greatest(game.players, function(player)
    return #linked.wholes(player.creatures)
  end)
end

card "Hooded Horror" {
  static "lurk" {
    unblockable_by = permanents_of(most_crowded),
    text = "A player who has the most creatures, or shares that place, can't block it.",
  },
}
