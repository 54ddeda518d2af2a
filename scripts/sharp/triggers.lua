-- What a creature's attack, its hit and its death would set off, where that is made of words.

local Scope = require "scripts.words.scope"
local list = require "scripts.list"
local spells = require "scripts.judgement.spells"
local targets = require "scripts.judgement.targets"
local weighing = require "scripts.judgement.weighing"
local word = require "scripts.words.word"
local worth = require "scripts.sharp.worth"

local triggers = {}

local MOMENTS = { attacks = true, hits = true, dies = true }
---Weighing a trigger may try every target, so on a crowded board the later ones are passed over.
local MOST_WEIGHED = 60

---A triggered ability of the bot's.
---@class Listener
---@field card Object
---@field part table

---What the bot gains by sending a creature at a player.
---@class Spoils
---@field attack number Whatever comes of it.
---@field hit number If it deals them damage.
---@field boosts table<Object, Boost>? What it fights with.

---@param survey Survey
---@return Listener[]
local function listeners(survey)
  if not survey.listeners then
    survey.listeners = {}
    for _, card in ipairs(survey.bot.permanents) do
      for _, part in ipairs(card.script and card.script.parts or {}) do
        if part.effect and MOMENTS[part.on] and not part.from then
          table.insert(survey.listeners, { card = card, part = part })
        end
      end
    end
  end
  return survey.listeners
end

---Whether a creature would set it off by itself. A `when` may be about the whole attack, or may be used up by asking.
---@param listener Listener
---@param creature Object
---@return boolean
local function hears(listener, creature)
  local part, subject = listener.part, listener.part.subject
  if part.when or part.player or part.frequency and subject then
    return false
  elseif type(subject) == "table" then
    return not word.is_within(subject) and creature:matches(subject, listener.card)
  end
  return subject == "any" or listener.card == creature
end

---The account of each trigger that a creature of the bot's would set off.
---@param survey Survey
---@param moment Moment
---@param creature Object
---@param player Player
---@return Ledger[]
local function ledgers(survey, moment, creature, player)
  return list.map(listeners(survey), function(listener)
    if listener.part.on ~= moment or survey.weighed >= MOST_WEIGHED or not hears(listener, creature) then
      return nil
    end
    survey.weighed = survey.weighed + 1
    local event =
      { controller = survey.bot, object = creature, player = player, amount = creature.visible_power }
    local outlook = spells.weighing(survey.game, listener.card, function()
      return targets.outlook(Scope.new(survey.game, listener.card, event), listener.part)
    end)
    return outlook.has_targets and outlook.ledger or nil
  end)
end

---What lasts beyond the turn, in points. A boost for the turn shows in the fight, and a kill is no more than a kill.
---@param ledger Ledger
---@return number
local function points(ledger)
  return ledger.objection and -worth.KILL
    or math.min(worth.POINTS * (ledger.total - ledger.passing), worth.KILL)
end

---@param survey Survey
---@param creature Object The bot's.
---@param player Player
---@return Spoils?
function triggers.on_attack(survey, creature, player)
  local attacks, hits =
    ledgers(survey, "attacks", creature, player), ledgers(survey, "hits", creature, player)
  if #attacks + #hits == 0 then
    return nil
  end
  local boost
  for _, ledger in ipairs(attacks) do
    boost = ledger.boosts[creature] and weighing.boosted(boost, ledger.boosts[creature]) or boost
  end
  return {
    attack = list.sum(attacks, points),
    hit = list.sum(hits, points),
    boosts = boost and { [creature] = boost },
  }
end

---What a creature's death would give back to its side. An opponent's trigger may turn on cards that the bot cannot
---see, so it counts as one card.
---@param survey Survey
---@param creature Object
---@return number
function triggers.on_death(survey, creature)
  if creature.controller == survey.bot then
    return list.sum(ledgers(survey, "dies", creature, survey.bot), points)
  end
  local has_one = list.any(creature.script and creature.script.parts or {}, function(part)
    return part.on == "dies" and part.effect and not part.subject
  end)
  return has_one and worth.CARD or 0
end

return triggers
