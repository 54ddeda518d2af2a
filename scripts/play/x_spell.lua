-- With a hand, an X spell is cast last and takes all that is left in the pool.

local x_spell = {}

---How many of a card's coloured pips the pool cannot pay, so that Treasures must.
---@param bot Player
---@param card Object
---@return integer
local function pips_lacking(bot, card)
  local pool, lacking = bot.pool, 0
  for kind in card.cost:gmatch("{([WUBRGC])}") do
    pool[kind] = pool[kind] - 1
    lacking = lacking + (pool[kind] < 0 and 1 or 0)
  end
  return math.max(lacking - pool.P, 0)
end

---The X that empties the pool. It is at least 1, which is what the spell was chosen at.
---@param bot Player
---@param spell Castable
---@return integer
function x_spell.greatest_x(bot, spell)
  local spare = bot.mana + pips_lacking(bot, spell.card) - spell.price
  return 1 + math.max(0, math.floor(spare / spell.x_count))
end

return x_spell
