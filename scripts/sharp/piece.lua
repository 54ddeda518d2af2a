-- A piece is a creature as the bot weighs it.

local Survey = require "scripts.sharp.survey"
local Trick = require "scripts.sharp.trick"
local say = require "scripts.say"
local tactics = require "scripts.tactics"
local triggers = require "scripts.sharp.triggers"
local worth = require "scripts.sharp.worth"

---@class Piece
---@field object Object
---@field worth number What its death costs its side, on the bot's scale.
---@field power integer Its visible power.
---@field toughness integer What is left of it.
---@field kind string The same for blockers that can stand in for each other, size aside.
---@field tricks Trick[] Those of its abilities that the bot could use.

local Piece = {}

---Whether it has most likely been taken for this turn alone, and will go back before it could block.
---@param creature Object
---@return boolean
function Piece.is_borrowed(creature)
  return creature.owner ~= creature.controller and creature:gained("haste")
end

---Whether its death destroys every creature. A linked copy's sets nothing off while there are others.
---@param creature Object
---@return boolean?
local function death_sweeps(creature)
  return tactics.of(creature).death_sweeps and not (creature.original and #creature.original.copies > 1)
end

---@param survey Survey
---@param creature Object
---@return number
local function worth_of(survey, creature)
  if Piece.is_borrowed(creature) then
    return 0
  end
  local alone = Survey.weight(survey, creature.controller) * worth.of(survey.game, creature)
  -- Whatever its death brings, it is never better off dead.
  alone = math.max(alone - triggers.on_death(survey, creature), math.min(alone, worth.LEAST))
  if not death_sweeps(creature) then
    return alone
  end
  -- A sweep costs the bot its lead, whoever's creature sets it off.
  return alone + (creature.controller == survey.bot and 1 or -1) * Survey.lead(survey)
end

---@param creature Object
---@return string
local function kind_of(creature)
  if creature:has("lifelink") or creature:has("first strike") or creature:has("double strike") then
    return "only " .. creature.id
  end
  local rival, blocks_flyers = creature.rival, creature:has("flying") or creature:has("reach")
  return (blocks_flyers and "air" or "ground") .. (rival and rival.id or "")
end

---A creature is the same piece throughout a survey.
---@param survey Survey
---@param creature Object
---@return Piece
function Piece.of(survey, creature)
  if not survey.pieces[creature] then
    survey.pieces[creature] = {
      object = creature,
      worth = worth_of(survey, creature),
      power = creature.visible_power,
      toughness = creature.toughness - creature.damage,
      kind = kind_of(creature),
      tricks = survey.funds > 0 and Trick.all_of(survey, creature) or {},
    }
  end
  return survey.pieces[creature]
end

---`Bear 2/2`.
---@param piece Piece|Attacker
---@return string
function Piece.name(piece)
  return say.creature(piece.object)
end

return Piece
