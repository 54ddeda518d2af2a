-- An ability that a card has only at some level.

local declared = require "scripts.reader.declared"
local word = require "scripts.words.word"

local TESTS = { activated = "allowed", triggered = "when", static = "when", replacement = "when" }

---The same item, for only as long as a condition holds, or `nil` if that cannot be said of it.
---@param item Item
---@param tier Condition
---@return Item?
return function(item, tier)
  local test = TESTS[item.declares or ""]
  if item.gain then
    return declared.ability("static", "static", { gain = item.gain, when = tier })
  elseif item.calls == "keyword" and item.arguments[1] == "class level" then
    return item
  end
  local own = test and item.body[test]
  -- A script's `allowed` and a static's `when` are given what a word cannot pass on.
  if not test or type(own) == "function" and (test == "allowed" or item.declares == "static") then
    return nil
  end
  local body = word.with(item.body, { [test] = own and both(tier, own) or tier })
  return declared.ability(item.declares, item.id, body)
end
