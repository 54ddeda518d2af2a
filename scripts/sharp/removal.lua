-- Uses tricks that kill without a fight: shrinking a creature to nothing, and damage to everyone.

local Defender = require "scripts.sharp.defender"
local Piece = require "scripts.sharp.piece"
local Survey = require "scripts.sharp.survey"
local Trick = require "scripts.sharp.trick"
local effort = require "scripts.sharp.effort"
local list = require "scripts.list"
local say = require "scripts.say"
local seat = require "scripts.seat"
local worth = require "scripts.sharp.worth"

local removal = {}

local PROOF_AGAINST_DAMAGE =
  { "indestructible", "regenerates", "prevents-damage", "protection from everything" }

---Some uses of a trick, and whom they kill.
---@class Shot
---@field trick Trick
---@field times integer
---@field gain number Its worth, less that of the mana.
---@field creatures Object[]
---@field players Player[]

---@param survey Survey
---@param trick Trick
---@param times integer
---@param creatures Object[] Those that it kills.
---@return Shot
local function new_shot(survey, trick, times, creatures)
  local gain = -worth.MANA * times * trick.ability.price
  for _, creature in ipairs(creatures) do
    gain = gain + (creature.controller == survey.bot and -1 or 1) * Piece.of(survey, creature).worth
  end
  return { trick = trick, times = times, gain = gain, creatures = creatures, players = {} }
end

---Shrinks an opponent's creature to death, if it is one that could fight the bot.
---@param survey Survey
---@param trick Trick
---@return Shot?
local function shrink(survey, trick)
  local creature, bot = trick.creature, survey.bot
  local times = math.ceil((creature.toughness - creature.damage) / -trick.ability.hints.toughness)
  local faces_it = creature.controller ~= bot and (creature.rival or bot) == bot
  if faces_it and times >= 1 and times <= trick.most then
    return new_shot(survey, trick, times, { creature })
  end
  return nil
end

---@param creature Object
---@param source Object
---@param amount integer
---@return boolean
local function dies_of(creature, source, amount)
  if creature.toughness - creature.damage > amount then
    return false
  end
  local protections = list.map(source.colors, function(color)
    return "protection from " .. color
  end)
  return not creature:matches { keyword = list.join(PROOF_AGAINST_DAMAGE, protections) }
end

---Whether, after damage to everyone, the opponents who are left could kill the bot if it blocked nothing.
---@param bot Player
---@param amount integer
---@return boolean
local function would_expose(bot, amount)
  local threat = list.sum(bot.opponents, function(player)
    return player.life > amount and list.sum(player.creatures, "visible_power") or 0
  end)
  return bot.life - amount <= threat
end

---A sweep that puts nobody out and costs the bot its own creatures can wait until they have attacked.
---@param survey Survey
---@param shot Shot
---@return boolean
local function can_wait(survey, shot)
  return #shot.players == 0
    and survey.game.step == "begin combat"
    and list.any(shot.creatures, function(creature)
      return creature.controller == survey.bot
    end)
end

---Damages every player and some creatures, if that is safe and its time has come.
---@param survey Survey
---@param trick Trick
---@param times integer
---@return Shot?
local function sweep(survey, trick, times)
  local bot, hints = survey.bot, trick.ability.hints
  local amount, victims = times * hints.damages_all, survey.game:find(assert(hints.victims), trick.creature)
  survey.effort = survey.effort - effort.VICTIM * (1 + #victims)
  if would_expose(bot, amount) then
    return nil
  end
  -- The creatures of a player who is put out count in that player's bounty.
  local killed = list.filter(victims, function(creature)
    return creature.controller.life > amount and dies_of(creature, trick.creature, amount)
  end)
  local shot = new_shot(survey, trick, times, killed)
  shot.gain = shot.gain - worth.drain(bot.life, amount)
  for _, player in ipairs(bot.opponents) do
    if player.life <= amount then
      shot.gain = shot.gain + Defender.bounty(Defender.new(survey, player))
      table.insert(shot.players, player)
    end
  end
  shot.gain = shot.gain + (#shot.players == #bot.opponents and worth.GAME or 0)
  return not can_wait(survey, shot) and shot or nil
end

---Every shot that gains something, the best first.
---@param survey Survey
---@return Shot[]
local function good_shots(survey)
  local shots = {}

  ---@param shot Shot?
  local function consider(shot)
    if shot and shot.gain > 0 then
      table.insert(shots, shot)
    end
  end

  for _, creature in ipairs(survey.game:find { type = "creature" }) do
    for _, trick in ipairs(Trick.all_of(survey, creature)) do
      local hints = trick.ability.hints
      if (hints.toughness or 0) < 0 then
        consider(shrink(survey, trick))
      end
      for times = 1, hints.damages_all and trick.most or 0 do
        if survey.effort > 0 then
          consider(sweep(survey, trick, times))
        end
      end
    end
  end
  return list.descending(shots, "gain")
end

---@param game Game
---@param shot Shot
local function fire(game, shot)
  Trick.use(game, shot.trick, shot.times, #shot.players > 0 and "decisive" or "removes", function()
    local results = {}
    for _, player in ipairs(shot.players) do
      table.insert(results, say.player(player) .. " is out")
    end
    for _, creature in ipairs(shot.creatures) do
      table.insert(results, say.creature(creature) .. " dies")
    end
    return results
  end)
end

---Fires the best shots that it can pay for.
---@param game Game
---@param bot Player
function removal.use(game, bot)
  local shots = seat.funds(bot) > 0 and good_shots(Survey.new(game, bot)) or {}
  for place, shot in ipairs(shots) do
    game:check_boards()
    -- A sweep changes what every other shot was judged on, so it is fired first and alone, or not at all.
    local sweeps = shot.trick.ability.hints.damages_all
    if (place == 1 or not sweeps) and Trick.affordable(shot.trick) >= shot.times then
      fire(game, shot)
      if sweeps then
        return
      end
    end
  end
end

return removal
