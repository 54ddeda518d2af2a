-- Which cards are of use only as a response.

local keywords = require "scripts.keywords"
local list = require "scripts.list"
local word = require "scripts.words.word"

local kinds = {}

local ANSWERS = { fog = true, phase_out = true, shield = true, regenerate = true }
---With one of these, a card that protects or boosts has a use of its own.
local DEEDS = {
  damage = true,
  destroy = true,
  fight = true,
  gain_control = true,
  extra_combat = true,
  is_main_phase = true,
}
local MEDDLES = {
  blink = true,
  change = true,
  counter = true,
  gains = true,
  guard = true,
  protect = true,
  pump = true,
  remove_from_combat = true,
  retarget = true,
}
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

---@param amount Number?
---@return boolean
local function is_a_gain(amount)
  return amount == "X" or type(amount) == "number" and amount >= 0
end

---@param step Word
---@return boolean
local function is_a_boost(step)
  if word.is_a(step, "change") then
    return is_a_gain(step[1].power) and is_a_gain(step[1].toughness) and step[3] == nil
  elseif word.is_a(step, "pump") then
    return is_a_gain(step[1]) and is_a_gain(step[2])
  end
  return word.is_a(step, "gains")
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
  local acts = word.find(effect, function(step)
    return DEEDS[step.word.name]
  end)
  local makes_tokens = word.named(effect, "create")
  return word.find(effect, function(step)
    local answers = ANSWERS[step.word.name] or protects(step) or is_a_boost(step) and not makes_tokens
    return step.word.name == "counter" or step.word.name == "retarget" or answers and not acts
  end) ~= nil
end

---Whether a card is a counterspell, a protection, a combat trick or a fog, in each of its modes.
---@param card Object
---@return boolean
function kinds.is_response(card)
  return card:is("instant") and only_answers((card.script or {}).effect)
end

---Whether an ability's effect might change what a spell or a fight comes to.
---@param effect Effect
---@return boolean
function kinds.may_answer(effect)
  return word.find(effect, function(step)
    local name = step.word.name
    return ANSWERS[name] or MEDDLES[name] or step.word.harms and name ~= "move"
  end) ~= nil
end

---Whether a card might counter a spell, as it resolves or as it enters.
---@param card Object
---@return boolean
function kinds.counters(card)
  local script = card.script or {}
  return list.any(list.join({ script }, script.parts or {}), function(ability)
    return word.named(ability.effect, "counter")
  end)
end

---Whether a bot keeps a card for the moment at which it can respond with it.
---@param card Object
---@return boolean
function kinds.is_held(card)
  if card:is("instant") then
    return kinds.is_response(card)
  end
  return card:has("flash") and card.owner.rules.responses == true and kinds.counters(card)
end

---Whether a card copies a spell.
---@param card Object
---@return boolean
function kinds.copies(card)
  return word.named((card.script or {}).effect, "copy_spell") ~= nil
end

---Whether a card prevents all combat damage.
---@param card Object
---@return boolean
function kinds.is_fog(card)
  return word.named((card.script or {}).effect, "fog") ~= nil
end

return kinds
