-- What a card is for, as its words show.

local list = require "scripts.list"
local weighing = require "scripts.judgement.weighing"
local word = require "scripts.words.word"

local roles = {}

local SET_OFF_BY_SPELLS = { enters = true, cast = true, price = true }

---@param card Object
---@return table[]
local function parts_of(card)
  return card.script and card.script.parts or {}
end

---What it does as a spell, or as it enters.
---@param card Object
---@return Effect[]
local function arrivals(card)
  local effects = list.map(parts_of(card), function(part)
    return part.on == "enters" and not part.subject and part.effect or nil
  end)
  return list.join(effects, { card.script and card.script.effect })
end

---@param card Object
---@return boolean
function roles.is_ramp(card)
  return #card.mana_kinds > 0
    or word.find(arrivals(card), function(step)
        return step.word.name == "search"
          and weighing.is_of_lands(step[1])
          and (step[2] or {}).to == "battlefield"
      end)
      ~= nil
end

---@param card Object
---@return boolean
function roles.only_draws(card)
  return not card:is("creature") and word.named(arrivals(card), "draw") ~= nil and not roles.is_removal(card)
end

---Whether it is a spell that is spent on removing its target.
---@param card Object
---@return boolean
function roles.is_removal(card)
  local script = card.script --[[@as table?]]
  return list.any(script and script.slots or {}, function(slot)
    return slot.harms and not slot.target.zone
  end)
end

---Whether other spells, or what they bring, set it off or are the cheaper for it.
---@param card Object
---@return boolean
function roles.awaits_others(card)
  return list.any(parts_of(card), function(part)
    return part.subject and SET_OFF_BY_SPELLS[part.on or part.of]
  end)
end

---The mana that it would add in the turn in which it is cast.
---@param card Object
---@return integer
function roles.mana_at_once(card)
  local most = 0
  for _, part in ipairs(not card:is("creature") and parts_of(card) or {}) do
    if part.on == "entering" and word.named(part.effect, "tap") then
      return 0
    elseif part.adds and not part.costs and not part.only_for then
      local mana = type(part.adds) == "table" and not part.adds.word and part.adds[1] or part.adds
      most = math.max(most, (type(mana) == "string" and #mana or 1) - part.price)
    end
  end
  return most
end

return roles
