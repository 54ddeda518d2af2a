-- The fields of an ability or a way, with what a keyword costs.

local word = require "scripts.words.word"

---@param price Price
---@param fields table
---@param ... CostPart What it costs besides.
---@return table
return function(price, fields, ...)
  price = type(price) == "table" and price or { cost = price }
  local costs = { ... }
  for _, part in ipairs(price.costs or {}) do
    table.insert(costs, part)
  end
  return word.with(fields, { cost = price.cost or "0", costs = costs })
end
