-- Creatures that are sent at a player may attack that player's planeswalkers instead.

local linked = require "scripts.linked"
local list = require "scripts.list"
local losing = require "scripts.losing"

local PLANESWALKERS = { type = "planeswalker", counter = "loyalty" }

---@param planeswalker Object
---@return integer
local function loyalty(planeswalker)
  return planeswalker:counters("loyalty")
end

---The weakest that is enough by itself, or else the strongest.
---@param free Object[]
---@param needed integer
---@return Object?
local function next_to_send(free, needed)
  local enough = list.filter(free, function(creature)
    return creature.visible_power >= needed
  end)
  return list.least(enough, "visible_power")[1] or list.greatest(free, "visible_power")[1]
end

---@param game Game
---@param player Player
---@param sent Object[] The creatures that attack them.
local function divert(game, player, sent)
  local free = list.filter(sent, function(creature)
    return creature.visible_power > 0 and not creature.must_attack_a_player
  end)
  local theirs = list.filter(linked.wholes(game:find(PLANESWALKERS)), function(planeswalker)
    return planeswalker.controller == player
  end)
  for _, planeswalker in ipairs(list.descending(theirs, loyalty)) do
    local needed = loyalty(planeswalker)
    while needed > 0 and #free > 0 do
      local creature = next_to_send(free, needed) --[[@as Object]]
      game:attack_planeswalker(creature, planeswalker, "planeswalker", function()
        return ("It has %d loyalty, and the attack on %s is not lethal."):format(
          loyalty(planeswalker),
          player.name
        )
      end)
      free, needed = list.without(free, creature), needed - creature.visible_power
    end
  end
end

option "planeswalkers" {
  help = "Whether the bot attacks planeswalkers.",
  default = "ignore",
  value "ignore" { help = "It attacks only players." },
  value "attack" {
    help = "Creatures that are sent at a player attack their planeswalkers, unless the attack is lethal.",
    policy("planeswalkers", function(game, bot)
      for _, player in ipairs(bot.opponents) do
        local sent = list.filter(game.attackers, function(creature)
          return creature.attacking == player
        end)
        if not losing.is_lethal(player, sent) then
          divert(game, player, sent)
        end
      end
    end),
  },
}
