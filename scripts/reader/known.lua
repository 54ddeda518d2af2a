-- The game may ask people what they have as an effect resolves, but not each time that it works out a size or a price.

local facts = require "scripts.facts"
local word = require "scripts.words.word"

local known = {}

---Whether a number or a condition rests only on what the game holds.
---@param value any
---@return boolean
function known.without_asking(value)
  return not word.find(value, function(part)
    return facts.unreported(part)
  end)
end

return known
