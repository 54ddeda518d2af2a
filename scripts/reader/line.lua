-- Reads one line. It is read only if all of its words are taken, and every way to take them means the same.

local list = require "scripts.list"
local printed = require "scripts.reader.printed"
local steps = require "scripts.reader.steps"
local word = require "scripts.words.word"

local line = {}

---A single word with its meaning, or a rule with its captures.
---@class Tree
---@field word any
---@field meaning any
---@field at integer The place of its first word.
---@field count integer
---@field [integer] Tree?

---Works from left to right, so that each phrase knows what was said before it.
---@param tree Tree
---@param said Said
---@param words string[]
---@return any
local function meaning_of(tree, said, words)
  if tree.word ~= nil then
    return tree.word
  end
  local captures = {}
  for place = 1, tree.count do
    if tree[place] then
      captures[place] = meaning_of(tree[place], said, words)
      if not captures[place] then
        return nil
      end
    end
  end
  if type(tree.meaning) ~= "function" then
    return tree.meaning
  end
  said.first = words[tree.at]:lower()
  return tree.meaning(said, table.unpack(captures, 1, tree.count))
end

---@param items Item[]
---@param earlier Clause[]
---@return string
local function fingerprint(items, earlier)
  return printed.line(word.rewritten(items, function(part)
    local all = type(part) == "table" and part.steps
    return all and (steps.folded(list.join(earlier, all)) or "none") or nil
  end))
end

---A pack's phrase has the last word, so that it goes on working when the grammar learns the same wording.
---@param trees Tree[]
---@param words string[]
---@param before Said
---@return Item[]? items
---@return Said? after
---@return boolean? is_ambiguous
function line.read(trees, words, before)
  local items, after, is_ambiguous
  for _, tree in ipairs(trees) do
    local said = word.with(before, { is_taught = false })
    local reading = meaning_of(tree, said, words)
    -- What amends an effect that is not there is no reading, and so cannot make another one doubtful.
    local more = reading and reading[1] and type(reading[1]) == "table" and reading[1].steps
    reading = (not more or steps.folded(list.join(before.steps, more))) and reading or nil
    if reading and (not after or said.is_taught and not after.is_taught) then
      items, after, is_ambiguous = reading, said, false
    elseif reading and said.is_taught == after.is_taught and not is_ambiguous then
      is_ambiguous = fingerprint(reading, before.steps) ~= fingerprint(items, before.steps)
      items, after = reading, said
    end
  end
  if is_ambiguous then
    return nil, nil, true
  end
  return items, after
end

return line
