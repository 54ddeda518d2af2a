local facts = require "scripts.facts"
local list = require "scripts.list"
local targeting = require "scripts.targeting"

---The mana that a player can visibly make.
---@param game Game
---@param player Player
---@return integer
local function visible_mana(game, player)
  return #player.treasures + (player.bot and player.mana or facts.lands(game, player))
end

---The strongest creature of the highest life, then the dearest other creature of the most mana.
---@param aim Aim
---@return Object[]
local function pick(aim)
  local players = list.filter(aim.players, function(player)
    return #aim.among(player) > 0
  end)
  local first = players[1] and targeting.strongest(aim.among(players[1]))
  players = list.filter(players, function(player)
    return #list.without(aim.among(player), first) > 0
  end)
  if first and #players > 0 and not targeting.is_known(aim.game, players[1]) then
    aim.hand_over(
      ("the creature with the highest mana value, other than %s's %s, of the opponent who can make the most mana"):format(
        first.controller.name,
        first.label
      )
    )
    return { first }
  end
  local richest = list.greatest(players, function(player)
    return visible_mana(aim.game, player)
  end)[1]
  return { first, richest and targeting.dearest(list.without(aim.among(richest), first)) }
end

card "Deadly Designs" {
  cost = "1B",
  type = "Enchantment",
  counter = "plot",
  activated "plot" { cost = "2", by = "anyone", resolve = add_counter("plot") },
  triggered "strike" {
    on = "state",
    text = "At five plot counters it is sacrificed, and destroys as many as two creatures.",
    when = function(_, this)
      return this:counters("plot") >= 5
    end,
    target = { what = { type = "creature" }, noun = "creature", count = 2, optional = true, pick = pick },
    hints = { verb = "Destroy", destroys = true },
    resolve = function(game, this, event)
      if this.zone == "battlefield" then
        game:sacrifice(this)
        game:destroy(event.targets)
      end
    end,
  },
}
