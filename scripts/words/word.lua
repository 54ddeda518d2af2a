-- A word is plain data: its definition, and the arguments that it was given. The bot judges the same tree that runs.

local word = {}

---@class Word
---@field word Definition
---@field n integer How many arguments it has.
---@field [integer] any

---Each function is given the word's arguments, after a scope where it has one.
---@class Definition
---@field name string The global that makes it.
---@field kind "effect"|"things"|"number"|"condition"
---@field says string|fun(...: any): string It in words. `$1` stands for its first argument.
---@field run fun(scope: Scope, ...: any): any An effect returns false if it could not be done.
---@field weigh? fun(scope: Scope, ...: any) Enters in the scope's ledger what an effect would come to.
---@field can? fun(scope: Scope, ...: any): any Whether an effect can be done in full, if it may stand as a cost.
---@field hints? fun(...: any): Hints? Only the words of `resolve` have them.
---@field resumes? fun(scope: Scope, ...: any): any What it does each time that the game comes back to it.
---@field harms? boolean It removes or hurts what it targets.
---@field needs_lands? fun(...: any): any It does nothing for a bot that has no lands.
---@field is_private? boolean A person does it with cards that the game does not hold.
---@field is_a_packs? boolean A pack made it, so it is no global.
---@field is_constant? boolean It is written with no brackets.

---@param value any
---@return boolean
function word.is(value)
  return type(value) == "table" and value.word ~= nil
end

---Whether it is a use of the word with this name.
---@param value any
---@param name string
---@return boolean
function word.is_a(value, name)
  return word.is(value) and value.word.name == name
end

---@param definition Definition
---@param ... any
---@return Word
function word.new(definition, ...)
  local made = { word = definition, n = select("#", ...), ... }
  while made.n > 0 and made[made.n] == nil do
    made.n = made.n - 1
  end
  return made
end

---Calls `visit` on a value and on each table within it, outermost first. If that returns false, it goes no deeper there.
---@param value any
---@param visit fun(part: table): boolean?
function word.walk(value, visit)
  if type(value) ~= "table" or visit(value) == false then
    return
  end
  for place = 1, value.n or #value do
    word.walk(value[place], visit)
  end
  if not value.word then
    for _, key in ipairs(word.keys(value)) do
      word.walk(value[key], visit)
    end
  end
end

---The names of a table's fields, in order.
---@param fields table
---@return string[]
function word.keys(fields)
  local keys = {}
  for key in pairs(fields) do
    keys[#keys + 1] = type(key) == "string" and key or nil
  end
  table.sort(keys)
  return keys
end

---The first word within a value that passes.
---@param value any
---@param test fun(found: Word): any
---@return Word?
function word.find(value, test)
  local first
  word.walk(value, function(part)
    first = first or (part.word and test(part) and part) or nil
    return not first
  end)
  return first
end

---The first use of the word with this name within a value.
---@param value any
---@param name string
---@return Word?
function word.named(value, name)
  return word.find(value, function(found)
    return found.word.name == name
  end)
end

---Whether a filter, or anything else, holds a word and so must be worked out in play.
---@param value any
---@return boolean
function word.is_within(value)
  local found = false
  word.walk(value, function(part)
    found = found
      or part.word ~= nil
      or part.least == "X"
      or part.most == "X"
      or part.mana_value == "X"
      or part.power == "X"
      or part.toughness == "X"
    return not found
  end)
  return found
end

---A copy of a value. Where `replace` gives something for a part, that takes its place.
---@param value any
---@param replace fun(part: any): any
---@return any
function word.rewritten(value, replace)
  local other = replace(value)
  if other ~= nil then
    return other
  elseif type(value) ~= "table" then
    return value
  end
  local copy = { word = value.word, n = value.n }
  for place = 1, value.n or #value do
    copy[place] = word.rewritten(value[place], replace)
  end
  for _, key in ipairs(value.word and {} or word.keys(value)) do
    copy[key] = word.rewritten(value[key], replace)
  end
  return copy
end

---A copy of a table, with some fields set.
---@generic T: table
---@param fields T?
---@param more table?
---@return T
function word.with(fields, more)
  local copy = {}
  for _, source in ipairs { fields or {}, more or {} } do
    for key, item in pairs(source) do
      copy[key] = item
    end
  end
  return copy
end

return word
