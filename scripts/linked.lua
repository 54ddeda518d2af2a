-- An original and its linked copies count as one creature, as under Vendetta.

local list = require "scripts.list"

local linked = {}

---What stands for the whole creature: a copy's original, or else the object itself.
---@param object Object
---@return Object
function linked.whole(object)
  return not object.is_player and object.original or object
end

---Each creature once, in place of its copies. Anything else stays as it is.
---@param things any[]
---@return any[]
function linked.wholes(things)
  return list.once(list.map(things, linked.whole))
end

---What fights and taps for it: an original's copies, or else the object itself.
---@param object Object
---@return Object[]
function linked.bodies(object)
  return object.inert and object.copies or { object }
end

return linked
