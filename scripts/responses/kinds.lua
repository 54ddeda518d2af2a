-- Which cards are of use only as a response.

local keywords = require "scripts.keywords"
local list = require "scripts.list"
local word = require "scripts.words.word"

local kinds = {}

local ANSWERS = { counter = true, fog = true, phase_out = true, shield = true, regenerate = true }
local PROTECTIONS = { "hexproof", "shroud", "indestructible", "protection", "prevents" }

---@param step Word
---@return boolean
local function protects(step)
  local gained = word.is_a(step, "gains") and step[1]
    or (word.is_a(step, "change") or word.is_a(step, "guard")) and step[1].gain
  local names = gained and not word.is_within(gained) and keywords.listed(gained) or {}
  return list.any(names, function(name)
    return list.has(PROTECTIONS, name:match("^%a+"))
  end)
end

---@param step Word
---@return boolean
local function is_a_boost(step)
  local size = word.is_a(step, "pump") and step
    or word.is_a(step, "change") and { step[1].power, step[1].toughness }
  return size and type(size[2]) == "number" and size[2] >= 0 and type(size[1]) == "number" and size[1] >= 0
    or word.is_a(step, "gains")
end

---@param effect Effect?
---@return boolean
local function only_answers(effect)
  local modal = word.named(effect, "choose")
  if modal then
    return not list.any(modal[1], function(mode)
      return not only_answers(mode)
    end)
  end
  return word.find(effect, function(step)
    return ANSWERS[step.word.name] or protects(step) or is_a_boost(step)
  end) ~= nil
end

---Whether a card is a counterspell, a protection, a combat trick or a fog, in each of its modes.
---@param card Object
---@return boolean
function kinds.is_response(card)
  return card:is("instant") and only_answers((card.script or {}).effect)
end

---Whether a card might counter a spell, as it resolves or as it enters.
---@param card Object
---@return boolean
function kinds.counters(card)
  local script = card.script or {}
  return #card.faces > 0
    or list.any(list.join({ script }, script.parts or {}), function(ability)
      return word.named(ability.effect, "counter")
    end)
end

---Whether a card prevents all combat damage.
---@param card Object
---@return boolean
function kinds.is_fog(card)
  return word.named((card.script or {}).effect, "fog") ~= nil
end

return kinds
