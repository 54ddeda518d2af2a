-- The game holds none of people's hands and libraries, and only some of their other cards. It can ask how many there
-- are of something, so an ability may count such cards. One that needs the cards themselves is not read.

local facts = require "scripts.facts"
local list = require "scripts.list"
local phrase = require "scripts.reader.phrase"
local steps = require "scripts.reader.steps"
local word = require "scripts.words.word"

local unseen = {}

---The words that a person does with cards of their own, and the place of the argument that says who does.
local PRIVATE = { discard_hand = 1, discard = 2, discard_at_random = 2, mill = 2, edict = 3, search = 3 }
local MEASURES = phrase.set "counters_on greatest least mana_value_of power_of toughness_of variety"

---Who may do a step with cards that the game does not hold.
---@param step Word
---@return Things?
local function private_doer(step)
  local is_reported = step.word.name == "edict" and step[2].type == "creature"
  local doer = step[PRIVATE[step.word.name]] or word.is_a(step[1], "cards_in") and step[1][3]
  return not is_reported and word.is(doer) and not word.is_a(doer, "you") and doer or nil
end

---@param part Word
---@return boolean
local function measures_the_unreported(part)
  local name, filter = part.word.name, part[part.n]
  if name == "each" then
    -- Nobody reports an attack on another person.
    return filter.attacked == false and filter.controller ~= "you"
  end
  return MEASURES[name] ~= nil and facts.unreported(filter) ~= nil
end

---Whether an effect or a condition can be worked out from what the game holds, and from counts.
---@param value any
---@return boolean
function unseen.is_workable(value)
  local is_sound, doer = not word.find(value, measures_the_unreported), nil
  ---@param part table
  ---@return boolean goes_deeper
  local function visit(part)
    if word.is_a(part, "number_of") and steps.is_of_those(part[1]) then
      return false
    elseif not word.is(part) then
      return true
    end
    local name, arguments = part.word.name, { n = part.n, table.unpack(part, 1, part.n) }
    -- "Each player discards, then draws that many" would need a count for each.
    local is_each_ones = doer
      and word.named(part, "those")
      and list.any({ part[2] or false, part[3] or false }, function(whom)
        return word.is_a(whom, "each_player") or word.is_a(whom, "each_opponent")
      end)
    local picks_blind = doer and name == "some" and facts.unreported(part[2])
    is_sound = is_sound and not is_each_ones and not picks_blind and not (name == "those" and doer)
    word.walk(arguments, visit)
    if steps.VERBS[name] or name == "some" then
      doer = name ~= "some" and private_doer(part) or nil
    end
    return false
  end
  word.walk(value, visit)
  return is_sound
end

return unseen
