-- Putting filters together, as the words before and after a noun do.

local list = require "scripts.list"
local word = require "scripts.words.word"

local filters = {}

---Two values of these fields both hold if they are written side by side.
local SPACED = { type = true, subtype = true, not_type = true }

---"Other than ~", which unlike a plain "other" cannot be set against anything else.
filters.NOT_ITSELF = { other = true }

---What fits both, or `nil` if one filter cannot say that.
---@param first Filter?
---@param second Filter?
---@return Filter?
function filters.both(first, second)
  if not (first and second) then
    return nil
  end
  local joint = word.with(first)
  for _, key in ipairs(word.keys(second)) do
    local old, new = joint[key], second[key]
    if old == nil or old == new then
      joint[key] = new
    elseif SPACED[key] and type(old) == "string" and type(new) == "string" then
      joint[key] = old .. " " .. new
    elseif key == "none_of" then
      joint[key] = list.join(old, new)
    elseif key ~= "controller" and key ~= "owner" then
      joint.none_of = list.join(joint.none_of or {}, { { none_of = { { [key] = new } } } })
    else
      return nil
    end
  end
  return joint
end

---What fits all of them.
---@param all Filter[]
---@return Filter?
function filters.all(all)
  ---@type Filter?
  local joint = {}
  for _, filter in ipairs(all) do
    joint = filters.both(joint, filter)
  end
  return joint
end

---The one-word values of a field, if that is all that each filter has.
---@param all Filter[]
---@param key string
---@return string?
local function only(all, key)
  local values = list.map(all, function(filter)
    local value = filter[key]
    return #word.keys(filter) == 1 and type(value) == "string" and not value:find(" ") and value or nil
  end)
  return #values == #all and table.concat(values, " ") or nil
end

---What fits any of them.
---@param all Filter[]
---@return Filter
function filters.any(all)
  if #all == 1 then
    return all[1]
  end
  local types, colors = only(all, "type"), only(all, "color")
  return types and { any_type = types } or colors and { color = colors } or { any_of = all }
end

---@param filter Filter
---@return Filter
function filters.no(filter)
  return { none_of = { filter } }
end

return filters
