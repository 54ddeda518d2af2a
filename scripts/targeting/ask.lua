-- Asks a person what their activation targets.

local list = require "scripts.list"
local wanted = require "scripts.targeting.wanted"

local ask = {}

---@param game Game
---@param person Player
---@param this Object
---@param rule TargetRule
---@return Target[]
local function options_of(game, person, this, rule)
  local players = wanted.may_be_player(rule) and game.players or {}
  local objects = rule.what ~= "player" and wanted.objects(game, person, this, rule) or {}
  return list.filter(list.join(players, objects), function(option)
    return not rule.only or rule.only(game, this, option)
  end)
end

---@param game Game
---@param person Player
---@param this Object
---@param rule TargetRule
---@return Target[]
function ask.targets(game, person, this, rule)
  local options = options_of(game, person, this, rule)
  if rule.only and #options == 1 then
    return options
  end
  local question = ("Which %s does %s target?"):format(wanted.noun(rule) or "one", person.name)
  local may_be_unreported, targets = rule.what ~= "player", {}
  for place = 1, rule.count or 1 do
    local another = place > 1 and " Name another." or ""
    local target = game:ask_target(person, question .. another, options, may_be_unreported)
    targets[#targets + 1], options = target, list.without(options, target)
  end
  return targets
end

return ask
