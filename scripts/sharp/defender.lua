-- A defender is a player under attack: the bot itself, or one of its opponents.

local Piece = require "scripts.sharp.piece"
local Survey = require "scripts.sharp.survey"
local list = require "scripts.list"
local losing = require "scripts.losing"
local worth = require "scripts.sharp.worth"

---@class Defender
---@field survey Survey
---@field player Player
---@field is_bot boolean Whether it is the bot that decides.
---@field life integer
---@field poison_room integer The poison that would put them out.
---@field weight number How much their losses count.
---@field blockers Piece[] Their untapped creatures, the cheapest first.
---@field lifelink integer The most life that their blockers could gain.
---@field bounty? number What `Defender.bounty` has worked out.

local Defender = {}

---@param survey Survey
---@param player Player
---@return Defender
function Defender.new(survey, player)
  local blockers, lifelink, is_active = {}, 0, player == survey.game.active
  for _, creature in ipairs(player.creatures) do
    if not creature.tapped and not (is_active and Piece.is_borrowed(creature)) then
      table.insert(blockers, Piece.of(survey, creature))
      lifelink = lifelink + (creature:has("lifelink") and creature.visible_power or 0)
    end
  end
  return {
    survey = survey,
    player = player,
    is_bot = player == survey.bot,
    life = player.life,
    poison_room = losing.poison_room(player),
    weight = Survey.weight(survey, player),
    blockers = list.ascending(blockers, "worth"),
    lifelink = lifelink,
  }
end

---What it is worth to put an opponent out, with all that they have.
---@param defender Defender
---@return number
function Defender.bounty(defender)
  if not defender.bounty then
    defender.bounty = worth.KILL + worth.drain(defender.life, defender.life)
    for _, creature in ipairs(defender.player.creatures) do
      defender.bounty = defender.bounty + Piece.of(defender.survey, creature).worth
    end
  end
  return defender.bounty
end

return Defender
