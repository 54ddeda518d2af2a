local list = require "scripts.list"
local targeting = require "scripts.targeting"

local ABLE_TO_BLOCK = { tapped = false, without = "cant-block" }

---Each opponent's strongest creature that could block.
---@param aim Aim
---@return Object[]
local function pick(aim)
  return list.map(aim.players, function(player)
    return targeting.strongest(aim.among(player, ABLE_TO_BLOCK))
  end)
end

card "Hammers of Moradin" {
  cost = "2W",
  type = "Creature - Dwarf Cleric",
  pt = "3/3",
  keywords = { "myriad" },
  triggered "stun" {
    on = "attacks",
    text = "As it attacks, it may tap one creature of each opponent's.",
    target = { what = { type = "creature", controller = "opponent" }, each_opponent = true, pick = pick },
    resolve = tap(),
  },
}
