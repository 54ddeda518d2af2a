-- The token that a keyword makes.

local word = require "scripts.words.word"

---@param name string
---@param pt string
---@param colors string?
---@param more? table
---@return TokenFacts
return function(name, pt, colors, more)
  return word.with({ name = name, type = "Creature - " .. name, pt = pt, colors = colors }, more)
end
