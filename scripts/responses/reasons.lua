-- When an answer is worth its card. Each ladder gives the id and the sentence of the first rung that holds.

local Outcome = require "scripts.responses.outcome"
local kinds = require "scripts.responses.kinds"
local list = require "scripts.list"
local say = require "scripts.say"

local reasons = {}

---It counters a spell that does it no harm from this mana value up.
local DEAR = 4
---A sentence names this many permanents, and counts any more.
local NAMED = 3

---@param objects Object[]
---@param but Object[]
---@return Object[]
local function apart_from(objects, but)
  return list.filter(objects, function(object)
    return not list.has(but, object)
  end)
end

---@param objects Object[]
---@return string
local function named(objects)
  return #objects > NAMED and say.count(#objects, "permanent")
    or say.all(objects, function(object)
      return object.label
    end)
end

---@param bot Player
---@param threat string
---@param unanswered Outcome
---@return string
local function danger(bot, threat, unanswered)
  return unanswered.is_out and ("%s would put it out of the game."):format(threat)
    or ("%s would take %d of its %d life."):format(threat, unanswered.hurt, bot.life)
end

---Whether a person has reported a creature by its size alone, so that its cost is not known.
---@param game Game
---@param spell Object
---@return boolean
function reasons.is_unpriced(game, spell)
  return not game.boards_known and spell:is("creature") and spell.mana_value == 0 and spell.text == ""
end

---@param game Game
---@param spell Object
---@return string? id
---@return string? sentence
local function to_counter(game, spell)
  local mana_value = spell.mana_value + spell.x * spell.x_count
  if spell.commander then
    return "counters-commander", ("%s is a commander."):format(spell.label)
  elseif mana_value >= DEAR then
    return "counters-dear",
      ("%s has mana value %d, and it counters from %d up."):format(spell.label, mana_value, DEAR)
  elseif reasons.is_unpriced(game, spell) and spell.power + spell.toughness >= 2 * DEAR then
    return "counters-dear", ("%s is as large as a creature of mana value %d."):format(spell.label, DEAR)
  end
end

---@param spell Object
---@param answer Answer
---@param unanswered Outcome
---@return boolean
local function is_worth_copying(spell, answer, unanswered)
  local is_no_sweeper = #unanswered.lost + #unanswered.slain <= 1
  local does_no_harm = Outcome.value(answer.outcome) >= Outcome.value(unanswered)
  return spell.text ~= "" and spell.mana_value > answer.price and is_no_sweeper and does_no_harm
end

---@param game Game
---@param bot Player
---@param spell Object
---@param answer Answer
---@param unanswered Outcome
---@return string? id
---@return string? sentence
function reasons.against_spell(game, bot, spell, answer, unanswered)
  local outcome, threat = answer.outcome, spell.presumed and "That" or spell.label
  if outcome.is_out then
    return nil
  elseif Outcome.escapes(outcome, unanswered, bot) then
    return "survives", danger(bot, threat, unanswered)
  elseif unanswered.loses_commander and not outcome.loses_commander then
    return "saves-commander", ("%s would cost it its commander."):format(threat)
  elseif unanswered.loss - outcome.loss > answer.value then
    local saved = named(apart_from(unanswered.lost, outcome.lost))
    return "saves", ("%s would cost it %s, which is worth more than the answer."):format(threat, saved)
  elseif #unanswered.countered > 0 then
    -- The spell is being countered already, or is itself an answer to someone else's.
    return nil
  elseif list.has(outcome.countered, spell) then
    return to_counter(game, spell)
  elseif kinds.copies(answer.card) and is_worth_copying(spell, answer, unanswered) then
    return "copies", ("%s costs more than the card that copies it."):format(spell.label)
  end
end

---@param bot Player
---@param answer Answer
---@param unanswered Outcome
---@return string? id
---@return string? sentence
function reasons.in_combat(bot, answer, unanswered)
  local outcome, target = answer.outcome, answer.how.target --[[@as Object?]]
  if outcome.is_out then
    return nil
  elseif Outcome.escapes(outcome, unanswered, bot) then
    return "survives", danger(bot, "The attack", unanswered)
  elseif outcome.opponents < unanswered.opponents then
    return "lethal", "That puts a player out of the game."
  elseif kinds.is_fog(answer.card) then
    return nil
  end
  local saved, slain = apart_from(unanswered.lost, outcome.lost), apart_from(outcome.slain, unanswered.slain)
  local swing = unanswered.loss - outcome.loss + outcome.spoils - unanswered.spoils
  local is_trick = target and not target.is_player and target.controller == bot
  -- Removal that saves nothing can as well wait for a better target.
  is_trick = is_trick or answer.ability and not target
  if swing <= (is_trick and not answer.ability and 0 or answer.value) or not (is_trick or #saved > 0) then
    return nil
  end
  local changes = {}
  changes[#changes + 1] = #saved > 0 and "saves " .. named(saved) or nil
  changes[#changes + 1] = #slain > 0 and "kills " .. named(slain) or nil
  return #changes > 0 and "trick" or nil, ("That %s."):format(table.concat(changes, " and "))
end

return reasons
