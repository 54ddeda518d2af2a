-- Declares the bot's best blocks, and gives the reasons for them.

local Attacker = require "scripts.sharp.attacker"
local Defender = require "scripts.sharp.defender"
local Fight = require "scripts.sharp.fight"
local Piece = require "scripts.sharp.piece"
local Plan = require "scripts.sharp.plan"
local Survey = require "scripts.sharp.survey"
local defence = require "scripts.sharp.defence"
local list = require "scripts.list"
local refine = require "scripts.sharp.refine"
local say = require "scripts.say"

local block = {}

---With its own life at stake, the bot searches this many times longer for a way out.
local THOROUGHNESS = 5

-- The first that fits a block is its reason. Each sentence takes the attacker, then the blockers that die.
local REASONS = {
  rule("defeats", "It kills %s and loses %s", function(fight)
    return fight.dies and not Fight.kills_a_blocker(fight)
  end),
  rule("trade", "It kills %s, which is worth losing %s", function(fight)
    return fight.dies
  end),
  rule("survives", "It holds off %s and loses %s", function(fight)
    return not Fight.kills_a_blocker(fight)
  end),
  rule("chump", "It cannot afford the damage of %s, and gives up %s", function()
    return true
  end),
}

---The opponents whose turns come after this one, and before the bot untaps again.
---@param survey Survey
---@return Player[]
local function still_to_come(survey)
  local players, in_turn_order = {}, survey.game.players
  for place = 2, #in_turn_order do
    if in_turn_order[place] == survey.bot then
      break
    end
    table.insert(players, in_turn_order[place])
  end
  return players
end

---The best blocks for this combat alone, unless they let the next players kill the bot and others would not.
---@param home Defender
---@param attackers Attacker[]
---@return Plan
local function choose(home, attackers)
  local now = refine.plan(defence.likely(Plan.siege(home, Attacker.line_up(attackers)), THOROUGHNESS))
  if Plan.is_lethal(now) then
    return now
  end

  local later = Attacker.feared(home, still_to_come(home.survey), 2)
  local afterwards = Plan.siege(home, Attacker.line_up(later))
  afterwards.life = home.life - now.loss
  afterwards.poison_room = home.poison_room - now.poison
  afterwards.away = now.falls
  if not Plan.is_lethal(defence.likely(afterwards)) then
    return now
  end

  local throughout = defence.likely(Plan.siege(home, Attacker.line_up(list.join(attackers, later))))
  return Plan.is_lethal(throughout) and now or refine.plan(throughout)
end

---The damage of this combat, in words.
---@param plan Plan
---@return string
local function toll(plan)
  local taken, threatened = Plan.damage(plan, 1)
  return ("in all it takes %d of %d damage, at %d life"):format(taken, threatened, plan.siege.life)
end

---@param game Game
---@param plan Plan
---@param fight Fight
local function post_gang(game, plan, fight)
  local reason = assert(list.find(REASONS, function(reason)
    return reason.test(fight)
  end))
  local function why()
    local lost = list.filter(fight.gang, function(blocker)
      return fight.dead[blocker]
    end)
    local outcome = reason.says:format(Piece.name(fight.attacker), say.all(lost, Piece.name))
    local price = fight.mana > 0 and (", for %d mana"):format(fight.mana) or ""
    return ("%s%s; %s."):format(outcome, price, toll(plan))
  end
  for _, blocker in ipairs(fight.gang) do
    game:block(blocker.object, fight.attacker.object, reason.id, why)
  end
end

---The `block` policy.
---@param game Game
---@param bot Player
---@param creatures Object[] Those that attack it.
function block.declare(game, bot, creatures)
  local survey = Survey.new(game, bot)
  local home = Defender.new(survey, bot)
  local attackers = list.map(creatures, function(creature)
    return Attacker.new(creature, home, { funds = survey.funds })
  end)
  local plan = choose(home, attackers)
  for _, attacker in ipairs(attackers) do
    local fight = plan.fights[attacker]
    if #fight.gang > 0 then
      post_gang(game, plan, fight)
    elseif #attacker.blockers > 0 then
      game:explain(bot, "no-block", function()
        return ("It lets %s through, as no block of it pays: %s."):format(Piece.name(attacker), toll(plan))
      end)
    end
  end
end

return block
