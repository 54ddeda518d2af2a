-- What a spell or ability asks for in a target.

local keywords = require "scripts.keywords"
local list = require "scripts.list"

local wanted = {}

---@param rule TargetRule
---@return boolean
function wanted.may_be_player(rule)
  return rule.what == "player" or rule.what == "any"
end

---@param rule TargetRule
---@return boolean
function wanted.is_creature(rule)
  local what = rule.what
  return type(what) == "table" and (what.type or ""):find("creature", 1, true) ~= nil
end

---The target in words: the rule's own, or else the types that it names.
---@param rule TargetRule
---@return string?
function wanted.noun(rule)
  local what = rule.what
  if type(what) == "string" then
    return rule.noun or (what == "player" and what or nil)
  end
  return rule.noun or what.subtype or what.type or (what.any_type and (what.any_type:gsub(" ", " or ")))
end

---The keywords that it grants: those that its rule lists, or else those of a `gains`.
---@param ability Ability
---@return string[]
function wanted.gift(ability)
  return keywords.listed(ability.target.gives or ability.hints.gain)
end

---Whether it grants keywords, and a permanent has them all already.
---@param ability Ability
---@param object Object
---@return boolean
function wanted.is_redundant(ability, object)
  local gift = wanted.gift(ability)
  return #gift > 0 and not list.any(gift, function(keyword)
    return not object:has(keyword)
  end)
end

---The objects that it may legally target, oldest first.
---@param game Game
---@param by Player
---@param this Object
---@param rule TargetRule
---@return Object[]
function wanted.objects(game, by, this, rule)
  return list.filter(game:targets(rule, this, by), function(target)
    return not target.is_player
  end)
end

return wanted
