-- Declares the best attack that the search finds, and gives the reasons for it.

local Fight = require "scripts.sharp.fight"
local Outlook = require "scripts.sharp.outlook"
local Piece = require "scripts.sharp.piece"
local Plan = require "scripts.sharp.plan"
local Squad = require "scripts.sharp.squad"
local Survey = require "scripts.sharp.survey"
local list = require "scripts.list"
local say = require "scripts.say"
local search = require "scripts.sharp.search"
local tax = require "scripts.attack.tax"
local unable = require "scripts.attack.unable"

local attack = {}

-- The first that fits an attacker is its reason. Each sentence takes the player, then the likely blockers.
local REASONS = {
  rule("lethal", "No blocks keep %s in the game", function(_, plan)
    return Plan.is_lethal(plan)
  end),
  rule("forced", "It must attack, and does best against %s", function(_, _, squad)
    return squad.default
  end),
  rule("open", "%s has no blockers for it", function(fight)
    return #fight.attacker.blockers == 0
  end),
  rule("safe", "%s has no good block that kills it", function(fight)
    return not fight.dies
  end),
  rule("trigger", "%s can kill it with %s, but its attack sets off more than it is worth", function(fight)
    local spoils = fight.attacker.spoils
    return spoils and spoils.attack > fight.attacker.worth
  end),
  rule("trade", "%s can kill it with %s, but loses by it too", Fight.kills_a_blocker),
  rule("outnumber", "%s can kill it with %s, but the attack as a whole is worth that", function()
    return true
  end),
}

---@param lane Lane
---@param plan Plan How its player is expected to block.
---@param squad Squad
---@param creature Object
local function send(lane, plan, squad, creature)
  local survey, fight = plan.siege.survey, plan.fights[lane.attacker_of[creature]]
  local reason = assert(list.find(REASONS, function(reason)
    return reason.test(fight, plan, squad)
  end))
  survey.game:attack(creature, lane.player, reason.id, function()
    local because = reason.says:format(say.player(lane.player), say.all(fight.gang, Piece.name))
    local taken, threatened = Plan.damage(plan)
    local more = reason.id == "lethal" and plan.burst > 0 and ", and the bot has mana for more" or ""
    return ("%s: %d of the %d damage sent there should get through%s."):format(
      because,
      taken,
      threatened,
      more
    )
  end)
end

---What stands in an attacker's way in its lane: `Ann (40) has Giant 6/6`.
---@param lane Lane
---@param attacker Attacker
---@return string
local function obstacle(lane, attacker)
  local player = say.player(lane.player)
  local worst = list.least(attacker.weighed, function(blocker)
    return Fight.plus(attacker.unblocked, blocker).material
  end)[1]
  if lane.tax > 0 then
    return ("%s costs %d mana"):format(player, lane.tax)
  elseif not worst then
    return ("%s would take only %d"):format(player, attacker.unblocked.damage)
  end
  local others = #attacker.blockers > 1 and (" among %d blockers"):format(#attacker.blockers) or ""
  return ("%s has %s%s"):format(player, Piece.name(worst), others)
end

---Keeps a creature home, as no attack with it pays.
---@param outlook Outlook
---@param creature Object
local function hold(outlook, creature)
  outlook.survey.game:hold(creature, "hold", function()
    local obstacles = list.map(outlook.lanes, function(lane)
      local attacker = lane.attacker_of[creature]
      return attacker and obstacle(lane, attacker)
    end)
    if #obstacles == 0 then
      return ("Its %d mana will not pay the tax on any attack."):format(outlook.survey.funds)
    end
    return ("No attack pays: %s."):format(say.all(obstacles))
  end)
end

---Keeps a creature home to block an attacker.
---@param counterattack Plan
---@param creature Object
---@param attacker Attacker
local function defend(counterattack, creature, attacker)
  local siege = counterattack.siege
  siege.survey.game:hold(creature, "defends", function()
    local taken, threatened = Plan.damage(counterattack)
    local sentence = "It is needed to block %s: its opponents could send %d damage at its %d life, "
      .. "and its blockers hold that to %d."
    return sentence:format(Piece.name(attacker), threatened, siege.life, taken)
  end)
end

---The attacker that each of the bot's creatures is expected to block first.
---@param counterattack Plan
---@return table<Object, Attacker>
local function duties_in(counterattack)
  local duties = {}
  for _, attacker in ipairs(counterattack.siege.attackers) do
    for _, blocker in ipairs(counterattack.fights[attacker].gang) do
      duties[blocker.object] = duties[blocker.object] or attacker
    end
  end
  return duties
end

---@param outlook Outlook
---@param forecast Forecast
local function give_orders(outlook, forecast)
  local duties = duties_in(forecast.counterattack)
  for place, squad in ipairs(outlook.squads) do
    local lane = list.find(outlook.lanes, function(lane)
      return lane.player == forecast.orders[place]
    end)
    for _, creature in ipairs(squad.creatures) do
      if lane then
        send(lane, forecast.blocks[lane], squad, creature)
      elseif duties[creature] and not outlook.vigilant[creature] then
        defend(forecast.counterattack, creature, duties[creature])
      else
        hold(outlook, creature)
      end
    end
  end
end

---Taxes wait until all have been declared, as one may be paid with an Eldrazi Spawn that has orders of its own.
---@param game Game
---@param bot Player
local function pay_taxes(game, bot)
  local defenders = list.map(game.attackers, function(attacker)
    return attacker.attacking
  end)
  for _, player in ipairs(defenders) do
    tax.pay(game, bot, player)
  end
end

---The `attack` policy.
---@param game Game
---@param bot Player
function attack.declare(game, bot)
  local able, homebound = {}, {}
  for _, creature in ipairs(bot.creatures) do
    table.insert(#creature.defenders > 0 and able or homebound, creature)
  end
  if #able > 0 then
    game:check_boards()
    local survey = Survey.new(game, bot)
    local outlook = Outlook.new(survey, Squad.all(survey, able))
    give_orders(outlook, search.best(outlook))
    pay_taxes(game, bot)
  end
  unable.hold(game, homebound)
end

return attack
