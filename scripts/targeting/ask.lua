-- Asks a person what their activation targets.

local describe = require "scripts.words.describe"
local list = require "scripts.list"
local wanted = require "scripts.targeting.wanted"
local word = require "scripts.words.word"

local ask = {}

---@param game Game
---@param person Player
---@param this Object
---@param rule TargetRule
---@param event GameEvent
---@return Target[]
function ask.targets(game, person, this, rule, event)
  local options = list.filter(game:targets(rule, this, person), function(option)
    return (not rule.only or rule.only(game, this, option))
      and (not rule.test or rule.test(game, this, event, option))
  end)
  local is_forced = this.zone == "stack" and game.boards_known and rule.least == 1
  if (rule.only or is_forced) and #options == 1 then
    return options
  elseif rule.each_opponent then
    return list.map(person.opponents, function(opponent)
      local theirs = list.filter(options, function(option)
        return option.controller == opponent
      end)
      local noun = wanted.noun(rule) or "one"
      local question = ("Which %s of %s's does %s target?"):format(noun, opponent.name, person.name)
      return #theirs > 0 and game:ask_target(person, question, theirs, true) or nil
    end)
  end
  local question = ("Which %s does %s target?"):format(wanted.noun(rule) or "one", person.name)
  local may_be_unreported, targets = rule.what ~= "player", {}
  for place = 1, rule.count == X and event.x or tonumber(rule.count) or 1 do
    local another = place > 1 and " Name another." or ""
    local is_optional = place > (tonumber(rule.least) or math.huge)
    local target = game:ask_target(person, question .. another, options, may_be_unreported, is_optional)
    if not target and game.boards_known then
      break
    end
    targets[#targets + 1], options = target, list.without(options, target)
  end
  return targets
end

---@param game Game
---@param person Player
---@param ability table Its effect has modes.
---@return integer[]
function ask.modes(game, person, ability)
  local texts, chosen = list.map(word.named(ability.effect, "choose")[1], describe.sentence), {}
  local options = texts
  local most = type(ability.modes.most) == "number" and ability.modes.most or ability.modes.least
  while #chosen < most and #options > 0 do
    local done = #chosen >= ability.modes.least and { "No more." } or {}
    local answer =
      game:ask_word(person, ("Which mode does %s choose?"):format(person.name), list.join(options, done))
    if answer == done[1] then
      break
    end
    for mode, text in ipairs(texts) do
      chosen[#chosen + 1] = text == answer and mode or nil
    end
    options = list.without(options, answer)
  end
  return chosen
end

return ask
