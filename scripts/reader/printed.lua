-- What the reader made of a card, as Lua that loads to the same data.

local declared = require "scripts.reader.declared"
local list = require "scripts.list"
local word = require "scripts.words.word"

local printed = {}

local WIDTH = 110
---These fields come first, in this order, and the others after them by name. An effect comes last.
local LEADING = {
  "name",
  "cost",
  "type",
  "pt",
  "colors",
  "loyalty",
  "keywords",
  "on",
  "of",
  "subject",
  "affects",
  "tap",
  "costs",
}

---Something in brackets, which goes on one line if it fits.
---@class Bracketed
---@field opens string
---@field closes string
---@field [integer] Bracketed|string

local shape_of

---@param fields table
---@return string[]
local function keys_of(fields)
  local keys = list.filter(LEADING, function(key)
    return fields[key] ~= nil
  end)
  return list.ascending(list.once(list.join(keys, word.keys(fields))), function(key)
    return key == "unread" and 2 or key == "effect" and 1 or 0
  end)
end

---@param prefix string
---@param shape Bracketed|string
---@return Bracketed|string
local function prefixed(prefix, shape)
  return type(shape) == "string" and prefix .. shape
    or word.with(shape --[[@as Bracketed]], { opens = prefix .. shape.opens })
end

---@param name string
---@param arguments table With `n`.
---@return Bracketed|string
local function call_of(name, arguments)
  local count = arguments.n
  while count > 0 and arguments[count] == nil do
    count = count - 1
  end
  local first = arguments[1]
  if count == 1 and (type(first) == "string" and first ~= X or type(first) == "table" and not first.word) then
    return prefixed(name .. " ", shape_of(first))
  end
  local shape = { opens = name .. "(", closes = ")" }
  for place = 1, count do
    shape[place] = shape_of(arguments[place])
  end
  return shape
end

---@param value any
---@return Bracketed|string
function shape_of(value)
  if type(value) ~= "table" then
    local is_quoted = type(value) == "string" and value ~= X
    return is_quoted and (("%q"):format(value):gsub("\\\n", "\\n")) or tostring(value)
  elseif value.word then
    return value.word.is_constant and value.word.name or call_of(value.word.name, value)
  elseif value.declares then
    return prefixed(("%s %q "):format(value.declares, value.id), shape_of(value.body))
  elseif value.calls then
    return call_of(value.calls, value.arguments)
  end
  local shape = { opens = "{", closes = "}" }
  for _, key in ipairs(keys_of(value)) do
    local name = key:find("^[%a_]+$") and key or ("[%q]"):format(key)
    shape[#shape + 1] = prefixed(name .. " = ", shape_of(value[key]))
  end
  for _, item in ipairs(value) do
    shape[#shape + 1] = shape_of(item)
  end
  return shape
end

---@param shape Bracketed|string
---@return string
local function on_one_line(shape)
  if type(shape) == "string" then
    return shape
  end
  local gap = shape.closes == "}" and #shape > 0 and " " or ""
  return shape.opens .. gap .. table.concat(list.map(shape, on_one_line), ", ") .. gap .. shape.closes
end

---@param shape Bracketed|string
---@param indent string
---@return string
local function laid_out(shape, indent)
  local line = on_one_line(shape)
  if type(shape) == "string" or (indent ~= "" and #indent + #line < WIDTH) then
    return line
  end
  local lines = list.map(shape, function(item)
    return indent .. "  " .. laid_out(item, indent .. "  ")
  end)
  local last_comma = shape.closes == "}" and "," or ""
  return ("%s\n%s%s\n%s%s"):format(shape.opens, table.concat(lines, ",\n"), last_comma, indent, shape.closes)
end

---Any data on one line, by which two readings are compared.
---@param value any
---@return string
function printed.line(value)
  return on_one_line(shape_of(value))
end

---Whether it holds a pack's code, which has no name that another script could use.
---@param card ReadCard
---@return boolean
local function has_code(card)
  local found = false
  word.rewritten({ card.parts, card.effect }, function(part)
    local is_code = type(part) == "function" or type(part) == "userdata"
    found = found or is_code or word.is(part) and part.word.is_a_packs or false
  end)
  return found
end

---@param facts Facts
---@param card ReadCard
---@return string
function printed.card(facts, card)
  local has_size = facts.type:find("Creature") or facts.type:find("Vehicle")
  local abilities = has_code(card) and { rules = facts.text } or word.with(declared.fields(card), card.parts)
  local body = word.with(abilities, {
    cost = facts.cost or false,
    type = facts.type,
    layout = facts.layout,
    faces = facts.layout and facts.faces,
    pt = has_size and ("%d/%d"):format(facts.power, facts.toughness) or nil,
    colors = facts.colors ~= "" and facts.colors or nil,
    loyalty = facts.loyalty > 0 and facts.loyalty or nil,
  })
  if facts.type:find("Land") then
    body.cost = nil
  end
  return laid_out(prefixed(("card %q "):format(facts.name), shape_of(body)), "") .. "\n"
end

return printed
