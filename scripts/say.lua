-- The pieces that the bot's reasons are made of.

local list = require "scripts.list"

local say = {}

---`Ann (40)`.
---@param player Player
---@return string
function say.player(player)
  return ("%s (%d)"):format(player.name, player.life)
end

---`Bear 2/2`, or `a 2/2` for a creature with no name.
---@param creature Object
---@return string
function say.creature(creature)
  return ("%s %d/%d"):format(creature.name == "" and "a" or creature.name, creature.power, creature.toughness)
end

---`1 blocker`, `2 blockers`.
---@param count integer
---@param noun string
---@return string
function say.count(count, noun)
  return ("%d %s%s"):format(count, noun, count == 1 and "" or "s")
end

---`a, b and c`.
---@generic T
---@param items T[]
---@param word? fun(item: T): string
---@return string
function say.all(items, word)
  local words = word and list.map(items, word) or items
  if #words < 2 then
    return words[1] or "nothing"
  end
  return table.concat(words, ", ", 1, #words - 1) .. " and " .. words[#words]
end

return say
