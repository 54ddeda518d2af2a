-- Foresees an attack: how each opponent would best block it, and what they could then do to the bot.

local defence = require "scripts.sharp.defence"
local taxes_ = require "scripts.attack.tax"
local list = require "scripts.list"
local plan = require "scripts.sharp.plan"
local raider = require "scripts.sharp.raider"
local survey = require "scripts.sharp.survey"
local worth = require "scripts.sharp.worth"

local forecast = {}

---Opponents have each other to attack and themselves to defend, so short of a kill they send only this share.
local EXPECTED_SHARE = 0.3
---An attack that gains nothing is not made.
local RELUCTANCE = 0.01
---Of two equal attacks, the surer is the one that nothing can block.
local DOUBT = 0.02

---One opponent, and all that the bot could send at them.
---@class Theatre
---@field standing Standing
---@field tax integer
---@field raiders Raider[]
---@field squad table<Raider, integer> The place of the squad that each comes from.
---@field is_token table<Raider, boolean>
---@field of table<Object, Raider> Each creature's own raider.
---@field plans table<string, Plan> The blocks foreseen so far.

---@class Forecaster
---@field survey Survey
---@field squads Squad[]
---@field theatres Theatre[] In turn order.
---@field home Standing
---@field feared Raider[]
---@field vigilant table<Object, boolean>
---@field ripostes table<string, Plan> The bot's own blocks, as foreseen so far.

---@class Forecast
---@field orders Orders
---@field score number
---@field blocks table<Player, Plan> How each opponent blocks.
---@field riposte Plan How the bot then blocks all that is left.

---@param seen Survey
---@param squads Squad[]
---@param player Player
---@return Theatre
local function theatre_of(seen, squads, player)
  local standing, tax = survey.standing(seen, player), taxes_.due(seen.bot, player)
  local theatre = { standing = standing, tax = tax, squad = {}, is_token = {}, of = {}, plans = {} }
  local raiders = {}
  local function add(creature, place, how)
    local new = raider.new(seen, creature, standing, how)
    raiders[#raiders + 1], theatre.squad[new], theatre.is_token[new] = new, place, how.token
    return new
  end
  for place, squad in ipairs(squads) do
    for _, creature in ipairs(squad.creatures) do
      if list.has(squad.choices, player) then
        theatre.of[creature] = add(creature, place, { funds = seen.funds - tax })
      end
      for _ = 1, raider.myriad_tokens(creature) do
        add(creature, place, { token = true })
      end
    end
  end
  theatre.raiders = raider.line_up(raiders)
  return theatre
end

---@param seen Survey
---@param squads Squad[]
---@return Forecaster
function forecast.prepare(seen, squads)
  local opponents, home = seen.bot.opponents, survey.standing(seen, seen.bot)
  local theatres, vigilant = {}, {}
  for place, player in ipairs(opponents) do
    theatres[place] = theatre_of(seen, squads, player)
  end
  for _, guard in ipairs(home.guards) do
    vigilant[guard.object] = guard.object:has("vigilance")
  end
  return {
    survey = seen,
    squads = squads,
    theatres = theatres,
    home = home,
    feared = raider.line_up(raider.feared(seen, home, opponents, 1)),
    vigilant = vigilant,
    ripostes = {},
  }
end

---How one opponent would block.
---@param this Forecaster
---@param theatre Theatre
---@param orders Orders
---@return Plan
function forecast.blocks(this, theatre, orders)
  local standing, marks = theatre.standing, {}
  for place, order in ipairs(orders) do
    marks[place] = order == standing.player and "a" or order and this.squads[place].myriad and "t" or "-"
  end
  this.survey.effort = this.survey.effort - #orders
  local key = table.concat(marks)
  if not theatre.plans[key] then
    local raiders = list.filter(theatre.raiders, function(attacker)
      return marks[theatre.squad[attacker]] == (theatre.is_token[attacker] and "t" or "a")
    end)
    theatre.plans[key] = defence.likely(plan.siege(standing, raiders))
  end
  return theatre.plans[key]
end

---How the bot would block if everyone left alive came at it with everything.
---@param this Forecaster
---@param blocks table<Player, Plan>
---@return Plan
local function riposte(this, blocks)
  local away, alive, life, marks = {}, {}, this.home.life, {}
  for wave, theatre in ipairs(this.theatres) do
    local foreseen = blocks[theatre.standing.player]
    alive[wave] = plan.overkill(foreseen) == 0
    marks[wave] = alive[wave] and "+" or "-"
    for _, attacker in ipairs(foreseen.siege.raiders) do
      local fight = foreseen.clashes[attacker]
      life = life + fight.drained
      if not theatre.is_token[attacker] and (fight.dies or not this.vigilant[attacker.object]) then
        away[this.survey.pieces[attacker.object]] = true
      end
    end
  end
  for _, guard in ipairs(this.home.guards) do
    marks[#marks + 1] = away[guard] and "-" or "+"
  end
  this.survey.effort = this.survey.effort - 2 * #marks
  local key = table.concat(marks) .. life
  if not this.ripostes[key] then
    local raiders = list.filter(this.feared, function(attacker)
      return alive[attacker.wave]
    end)
    local siege = plan.siege(this.home, raiders)
    siege.life, siege.away = life, away
    this.ripostes[key] = defence.likely(siege)
  end
  return this.ripostes[key]
end

---What the opponents' next turns are expected to cost the bot.
---@param blocks Plan
---@return number
local function danger(blocks)
  local overkill = plan.overkill(blocks)
  if overkill == 0 then
    return math.min(EXPECTED_SHARE * (blocks.material + plan.harm(blocks)), worth.PERIL)
  end
  -- The more they have to spare, the fewer of them need to join in.
  return worth.PERIL * (1 + overkill / (overkill + blocks.siege.life))
end

---What an opponent's best blocks leave the bot with.
---@param blocks Plan
---@return number
local function gain(blocks)
  local standing, doubt, lost = blocks.siege.standing, 0, 0
  for _, attacker in ipairs(blocks.siege.raiders) do
    doubt = doubt + (#attacker.able > 0 and DOUBT or 0)
    lost = lost + (blocks.clashes[attacker].dies and attacker.worth or 0)
  end
  local killed = plan.overkill(blocks) > 0
  return (killed and survey.bounty(standing) - lost or blocks.material + plan.harm(blocks)) - doubt
end

---Foresees an attack, unless the bot cannot pay its taxes.
---@param this Forecaster
---@param orders Orders
---@return Forecast?
function forecast.of(this, orders)
  local taxes, score = 0, 0
  for _, theatre in ipairs(this.theatres) do
    for place, order in ipairs(orders) do
      if order == theatre.standing.player then
        taxes, score = taxes + theatre.tax * #this.squads[place].creatures, score - RELUCTANCE
      end
    end
  end
  if taxes > this.survey.funds then
    return nil
  end
  local blocks, wins = {}, true
  for _, theatre in ipairs(this.theatres) do
    local foreseen = forecast.blocks(this, theatre, orders)
    blocks[theatre.standing.player] = foreseen
    score, wins = score + gain(foreseen), wins and plan.overkill(foreseen) > 0
  end
  local answer = riposte(this, blocks)
  score = score - worth.MANA * taxes - danger(answer) + (wins and worth.GAME or 0)
  return { orders = orders, score = score, blocks = blocks, riposte = answer }
end

return forecast
