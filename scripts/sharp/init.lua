-- What `tactics = sharp` does at each moment. docs/sharp.md has a map of this folder.

local attack = require "scripts.sharp.attack"
local block = require "scripts.sharp.block"
local list = require "scripts.list"
local pumps = require "scripts.sharp.pumps"
local removal = require "scripts.sharp.removal"
local worth = require "scripts.sharp.worth"

local sharp = {
  attack = attack.declare,
  block = block.declare,
  remove = removal.use,
  note_waiting = pumps.note_waiting,
}

---@param game Game
---@param blockers Object[]
---@return Object[]
function sharp.order_damage(game, _, blockers)
  return list.descending(blockers, function(blocker)
    return worth.of(game, blocker)
  end)
end

---@param game Game
function sharp.after_blocks(game)
  if #game.attackers == 0 then
    return
  end
  for _, player in ipairs(game.players) do
    if player.rules.tactics == "sharp" then
      pumps.after_blocks(game, player)
    end
  end
end

return sharp
