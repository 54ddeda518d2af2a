-- An original and its linked copies count as one creature, as under Vendetta.

local linked = {}

---What stands for the whole creature: a copy's original, or else the object itself.
---@param object Object
---@return Object
function linked.whole(object)
  return object.original or object
end

---What fights and taps for it: an original's copies, or else the object itself.
---@param object Object
---@return Object[]
function linked.bodies(object)
  return object.inert and object.copies or { object }
end

return linked
