-- "Those", "that much" and "the result" need a step that has run before them.

local phrase = require "scripts.reader.phrase"
local steps = require "scripts.reader.steps"
local word = require "scripts.words.word"

local flow = {}

---What each word leaves for later ones, besides those that leave `those`.
local LEAVES = {
  damage = "so_much",
  divide_damage = "so_much",
  lose_life = "so_much",
  roll = "rolled",
  reveal_tops = "rolled",
}
local KEEPS_THOSE = phrase.set "exile_for_a_time pick set_aside single_out"
local RESULTS = phrase.set "rolled so_much those"
---Where the arguments begin that are each a branch of their own.
local BRANCHES = { given = 2, if_done = 2, may = 1 }

local after

---What is known after one of some branches, or none. Nothing moved is as good as an empty `those`, but no roll is
---not a result of 0.
---@param branches any[]
---@param first integer
---@param last integer
---@param known table<string, boolean>
---@return table<string, boolean>?
local function after_any(branches, first, last, known)
  local all = known
  for place = first, last do
    local more = after(branches[place], known)
    if not more then
      return nil
    end
    all = word.with(all, more)
  end
  return word.with(all, { rolled = known.rolled or false })
end

---What is known once a value has been worked out, or `nil` if it needs what is not known before.
---@param value any
---@param known table<string, boolean>?
---@return table<string, boolean>?
function after(value, known)
  if type(value) ~= "table" or not known then
    return known
  end
  local name = value.word and value.word.name
  if RESULTS[name] then
    return known[name] and known or nil
  elseif name == "later" or name == "meanwhile" then
    return after(value[name == "later" and 2 or 1], { those = known.those }) and known
  elseif name == "choose" or name == "one_of" then
    return after_any(value[1], 1, #value[1], known)
  end
  local first_branch = BRANCHES[name]
  for place = 1, first_branch and first_branch - 1 or value.n or #value do
    known = after(value[place], known)
  end
  for _, key in ipairs(name and {} or word.keys(value)) do
    known = after(value[key], known)
  end
  if first_branch and known then
    return after_any(value, first_branch, first_branch + 1, known)
  end
  if not (name and known) then
    return known
  end
  return word.with(known, {
    those = known.those or steps.gives_those(value) or KEEPS_THOSE[name],
    [LEAVES[name] or name] = LEAVES[name] and true,
  })
end

---@param effect any
---@return boolean
function flow.is_in_order(effect)
  return after(effect, {}) ~= nil
end

return flow
