-- Uses tricks once blockers are declared. It does so only to change who dies, never for mere damage.

local Attacker = require "scripts.sharp.attacker"
local Defender = require "scripts.sharp.defender"
local Fight = require "scripts.sharp.fight"
local Piece = require "scripts.sharp.piece"
local Plan = require "scripts.sharp.plan"
local Survey = require "scripts.sharp.survey"
local Trick = require "scripts.sharp.trick"
local list = require "scripts.list"
local memory = require "scripts.memory"
local say = require "scripts.say"
local seat = require "scripts.seat"
local worth = require "scripts.sharp.worth"

local pumps = {}

---Some uses of a trick, and what they would bring.
---@class Purchase
---@field trick Trick
---@field times integer
---@field gain number Its worth, less that of the mana.
---@field combat Plan
---@field after Fight The fight as it would then end.
---@field lethal boolean Whether the defender would then be out.

---Counts the activations that are made as blockers are declared, since they wait on the stack unseen.
---@param game Game
---@param creature Object
---@param event GameEvent
function pumps.note_waiting(game, creature, event)
  if game.step == "declare blockers" then
    memory.add(game, creature, event.cause .. " waits", 1)
  end
end

---What those activations will do to a creature, if anything.
---@param game Game
---@param creature Object
---@return Boost?
local function waiting(game, creature)
  local boost
  for _, ability in ipairs(creature.abilities) do
    local times = ability.target and 0 or memory.tally(game, creature, ability.id .. " waits")
    if times > 0 then
      boost = Trick.boost(creature, ability.hints, times, boost)
    end
  end
  return boost
end

---An attacker's fight, with the blockers that it has.
---@param attacker Attacker
---@return Fight
local function declared_fight(attacker)
  local survey, creature = attacker.survey, attacker.object
  local gang, boosts = {}, { [creature] = waiting(survey.game, creature) }
  for place, blocker in ipairs(creature.blockers) do
    gang[place] = Piece.of(survey, blocker)
    boosts[blocker] = waiting(survey.game, blocker)
  end
  return Fight.play_out(attacker, list.descending(gang, "worth"), boosts)
end

---The combat against one player as it was declared, if they are attacked.
---@param survey Survey
---@param player Player
---@return Plan?
local function declared_combat(survey, player)
  local creatures = list.filter(survey.game.attackers, function(creature)
    return creature.attacking == player
  end)
  if #creatures == 0 then
    return nil
  end
  local defender = Defender.new(survey, player)
  local attackers = list.map(creatures, function(creature)
    return Attacker.new(creature, defender, {})
  end)
  local combat = Plan.new(Plan.siege(defender, attackers))
  for _, attacker in ipairs(attackers) do
    Plan.put(combat, declared_fight(attacker))
  end
  return combat
end

---Those whose fates differ between two ends of one fight.
---@param before Fight
---@param after Fight
---@return (Piece|Attacker)[]
local function changed_fates(before, after)
  local blockers = list.filter(before.gang, function(blocker)
    return before.dead[blocker] ~= after.dead[blocker]
  end)
  return before.dies ~= after.dies and list.join({ before.attacker }, blockers) or blockers
end

---What a combat is worth to the bot.
---@param combat Plan
---@return number
local function value_of(combat)
  local cost = combat.material + Plan.harm(combat) + (Plan.is_lethal(combat) and worth.GAME or 0)
  return combat.siege.defender.is_bot and -cost or cost
end

---The best number of uses of one trick, if any is worth its mana.
---@param combat Plan
---@param fight Fight
---@param trick Trick
---@return Purchase?
local function appraise(combat, fight, trick)
  -- A card is cast as a response, by playing it ahead.
  if trick.card or combat.siege.survey.effort <= 0 or not Trick.suits(trick, fight) then
    return nil
  end
  local unchanged = { gain = 0, after = fight, lethal = Plan.is_lethal(combat) }
  local best, value_now = unchanged, value_of(combat)
  for times = 1, Trick.affordable(trick) do
    local after = Fight.with_trick(fight, trick, times)
    Plan.put(combat, after)
    local gain, lethal = value_of(combat) - value_now - worth.MANA * after.mana, Plan.is_lethal(combat)
    Plan.put(combat, fight)
    if gain > best.gain and (lethal ~= best.lethal or #changed_fates(best.after, after) > 0) then
      best = { trick = trick, times = times, gain = gain, combat = combat, after = after, lethal = lethal }
    end
  end
  return best ~= unchanged and best or nil
end

---@param combats Plan[]
---@return Purchase?
local function best_purchase(combats)
  local offers = {}
  for _, combat in ipairs(combats) do
    for _, attacker in ipairs(combat.siege.attackers) do
      local fight = combat.fights[attacker]
      for _, fighter in ipairs(list.join(fight.gang, { attacker })) do
        for _, trick in ipairs(fighter.tricks) do
          offers[#offers + 1] = appraise(combat, fight, trick)
        end
      end
    end
  end
  return list.greatest(offers, "gain")[1]
end

---@param game Game
---@param purchase Purchase
local function buy(game, purchase)
  local combat, after = purchase.combat, purchase.after
  local before, is_decisive = combat.fights[after.attacker], purchase.lethal ~= Plan.is_lethal(combat)
  Plan.put(combat, after)
  Trick.use(game, purchase.trick, purchase.times, is_decisive and "decisive" or "wins-fight", function()
    local results = list.map(changed_fates(before, after), function(fighter)
      local dies = after.dead[fighter] or (fighter == after.attacker and after.dies)
      return Piece.name(fighter) .. (dies and " dies" or " lives")
    end)
    if is_decisive then
      local player = say.player(combat.siege.defender.player)
      table.insert(results, player .. (purchase.lethal and " is out" or " stays in"))
    end
    return results
  end)
end

---Wins what its mana can win, in the combats that it is part of.
---@param game Game
---@param bot Player
function pumps.after_blocks(game, bot)
  if seat.funds(bot) == 0 then
    return
  end
  local survey = Survey.new(game, bot)
  local combats = list.map(game.active == bot and bot.opponents or { bot }, function(player)
    return declared_combat(survey, player)
  end)
  local purchase = best_purchase(combats)
  while purchase do
    buy(game, purchase)
    purchase = best_purchase(combats)
  end
end

return pumps
