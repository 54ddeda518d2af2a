-- What a spell's modes and targets cost on top of its mana cost.

local list = require "scripts.list"
local word = require "scripts.words.word"

local surcharges = {}

---The mana that is owed for some modes and so many targets.
---@param effect Effect
---@param modes integer[]
---@param targets integer
---@return string
function surcharges.owed(effect, modes, targets)
  local owed = {}
  local beyond_the_first = { mode = math.max(#modes - 1, 0), target = math.max(targets - 1, 0) }
  ---@param part any
  ---@return boolean?
  local function visit(part)
    if word.is_a(part, "surcharge") then
      owed[#owed + 1] = part[1]:rep(part[2] and beyond_the_first[part[2]] or 1)
    elseif word.is_a(part, "choose") then
      word.walk(
        list.map(modes, function(mode)
          return part[1][mode]
        end),
        visit
      )
      return false
    end
  end
  word.walk(effect, visit)
  return table.concat(owed)
end

---Whether the bot could pay that too.
---@param scope Scope
---@param effect Effect
---@param modes integer[]
---@param targets integer
---@return boolean
function surcharges.are_affordable(scope, effect, modes, targets)
  local owed = surcharges.owed(effect, modes, targets)
  local unpaid = scope.this.zone == "stack" and "" or scope.this.cost:gsub("{X}", "{" .. scope.x .. "}")
  return owed == "" or scope.you:can_pay(unpaid .. owed)
end

return surcharges
