-- `tactics = sharp`: the bot looks for its best attack and blocks, instead of following the ladders.
-- docs/sharp.md has a map of this folder.

local attack = require "scripts.sharp.attack"
local block = require "scripts.sharp.block"
local list = require "scripts.list"
local pumps = require "scripts.sharp.pumps"
local removal = require "scripts.sharp.removal"
local worth = require "scripts.sharp.worth"

local NAME = "sharp"

value(NAME) {
  of = "tactics",
  help = "It takes kills, keeps the blockers that it needs, and spends its mana to win fights.",

  policy("attack", attack.declare),
  policy("block", block.declare),
  policy("damage order", function(game, _, blockers)
    return list.descending(blockers, function(blocker)
      return worth.of(game, blocker)
    end)
  end),

  on("begin combat", removal.use),
  on("end combat", removal.use),
  on("activates", pumps.note_waiting),
  on("declare blockers", function(game)
    if #game.attackers == 0 then
      return
    end
    for _, player in ipairs(game.players) do
      if player.rules.tactics == NAME then
        pumps.after_blocks(game, player)
      end
    end
  end),
}
