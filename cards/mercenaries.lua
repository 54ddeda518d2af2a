local memory = require "scripts.memory"

---What it remembers of the blows that a player has bought off.
---@param player Player
---@return string
local function bribes_of(player)
  return "bribes of " .. player.id
end

card "Mercenaries" {
  cost = "3W",
  type = "Creature - Human Mercenary",
  pt = "3/3",
  activated "bribe" {
    cost = "3",
    by = "anyone",
    text = "Whoever pays is spared its next damage to them this turn.",
    hints = { spares_user = true },
    resolve = function(game, this, use)
      memory.add(game, this, bribes_of(use.player), 1)
    end,
  },
  replacement "spare" {
    of = "damage",
    when = function(game, this, event)
      return not event.other and memory.tally(game, this, bribes_of(event.player)) > 0
    end,
    apply = function(game, this, event)
      memory.add(game, this, bribes_of(event.player), -1)
      game:note(("%s has paid off %s, and takes no damage."):format(event.player.name, this.label))
      return true
    end,
  },
}
