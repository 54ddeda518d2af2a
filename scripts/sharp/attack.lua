-- The bot's attack, and its reasons for it.

local clash = require "scripts.sharp.clash"
local forecast = require "scripts.sharp.forecast"
local list = require "scripts.list"
local plan = require "scripts.sharp.plan"
local say = require "scripts.say"
local search = require "scripts.sharp.search"
local squads = require "scripts.sharp.squads"
local survey = require "scripts.sharp.survey"
local unable = require "scripts.attack.unable"

local attack = {}

local named = survey.named

-- The first that fits an attacker is its reason. Each sentence takes the player, then the likely blockers.
local REASONS = {
  rule("lethal", "No blocks keep %s in the game", function(_, blocks)
    return plan.overkill(blocks) > 0
  end),
  rule("forced", "It must attack, and does best against %s", function(_, _, squad)
    return squad.default
  end),
  rule("open", "%s has no blockers for it", function(fight)
    return #fight.raider.able == 0
  end),
  rule("safe", "%s has no good block that kills it", function(fight)
    return not fight.dies
  end),
  rule("trade", "%s can kill it with %s, but loses by it too", function(fight)
    return next(fight.dead) ~= nil
  end),
  rule("outnumber", "%s can kill it with %s, but the attack as a whole is worth that", function()
    return true
  end),
}

---@param game Game
---@param theatre Theatre
---@param blocks Plan
---@param squad Squad
---@param creature Object
local function send(game, theatre, blocks, squad, creature)
  local player, fight = theatre.standing.player, blocks.clashes[theatre.of[creature]]
  local reason = list.find(REASONS, function(reason)
    return reason.test(fight, blocks, squad)
  end) --[[@as Rule]]
  game:attack(creature, player, reason.id, function()
    local taken, threatened = plan.damage(blocks)
    return ("%s: %d of the %d damage sent there should get through%s."):format(
      reason.says:format(say.player(player), say.all(fight.gang, named)),
      taken,
      threatened,
      reason.id == "lethal" and blocks.burst > 0 and ", and the bot has mana for more" or ""
    )
  end)
  if theatre.tax > 0 then
    game:pay(creature.controller, theatre.tax)
  end
end

---What stands in a creature's way at one player: `Ann (40) has Giant 6/6`.
---@param theatre Theatre
---@param creature Object
---@return string
local function obstacle(theatre, creature)
  local attacker, player = theatre.of[creature], say.player(theatre.standing.player)
  local worst = list.least(attacker.guards, function(guard)
    return clash.plus(attacker.open, guard).material
  end)[1]
  if theatre.tax > 0 then
    return ("%s costs %d mana"):format(player, theatre.tax)
  elseif not worst then
    return ("%s would take only %d"):format(player, attacker.open.damage)
  end
  local others = #attacker.able > 1 and (" among %d blockers"):format(#attacker.able) or ""
  return ("%s has %s%s"):format(player, named(worst), others)
end

---The attacker that each guard is expected to block first.
---@param riposte Plan
---@return table<Object, Raider>
local function duties(riposte)
  local duty = {}
  for _, attacker in ipairs(riposte.siege.raiders) do
    for _, guard in ipairs(riposte.clashes[attacker].gang) do
      duty[guard.object] = duty[guard.object] or attacker
    end
  end
  return duty
end

---@param forecaster Forecaster
---@param riposte Plan
---@param creature Object
---@param duty Raider?
local function hold(forecaster, riposte, creature, duty)
  local game = forecaster.survey.game
  if duty and not forecaster.vigilant[creature] then
    return game:hold(creature, "defends", function()
      local taken, threatened = plan.damage(riposte)
      return ("It is needed to block %s: its opponents could send %d damage at its %d life, and its blockers hold that to %d."):format(
        named(duty),
        threatened,
        riposte.siege.life,
        taken
      )
    end)
  end
  game:hold(creature, "hold", function()
    local theatres = list.filter(forecaster.theatres, function(theatre)
      return theatre.of[creature]
    end)
    if #theatres == 0 then
      return ("Its %d mana will not pay the tax on any attack."):format(forecaster.survey.funds)
    end
    return ("No attack pays: %s."):format(say.all(theatres, function(theatre)
      return obstacle(theatre, creature)
    end))
  end)
end

---@param game Game
---@param bot Player
---@param creatures Object[]
local function deploy(game, bot, creatures)
  local seen = survey.new(game, bot)
  local forecaster = forecast.prepare(seen, squads.of(seen, creatures))
  local best = search.best(forecaster)
  local duty = duties(best.riposte)
  for place, squad in ipairs(forecaster.squads) do
    local theatre = list.find(forecaster.theatres, function(theatre)
      return theatre.standing.player == best.orders[place]
    end)
    for _, creature in ipairs(squad.creatures) do
      if theatre then
        send(game, theatre, best.blocks[theatre.standing.player], squad, creature)
      else
        hold(forecaster, best.riposte, creature, duty[creature])
      end
    end
  end
end

---@param game Game
---@param bot Player
function attack.declare(game, bot)
  local able, homebound = {}, {}
  for _, creature in ipairs(bot.creatures) do
    table.insert(#creature.defenders > 0 and able or homebound, creature)
  end
  if #able > 0 then
    game:check_boards()
    deploy(game, bot, able)
  end
  unable.hold(game, homebound)
end

return attack
