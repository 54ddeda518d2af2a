-- An outlook foresees the bot's attacks: how each opponent would best block one, and what they could then do to the bot.

local Attacker = require "scripts.sharp.attacker"
local Defender = require "scripts.sharp.defender"
local Lane = require "scripts.sharp.lane"
local Plan = require "scripts.sharp.plan"
local defence = require "scripts.sharp.defence"
local list = require "scripts.list"
local worth = require "scripts.sharp.worth"

---@class Outlook
---@field survey Survey
---@field squads Squad[]
---@field lanes Lane[] In turn order.
---@field home Defender The bot.
---@field feared Attacker[] All that the opponents could send at it. Each lane's player is the wave of that place.
---@field vigilant table<Object, boolean> Its creatures that can attack and still block.
---@field counterattacks table<string, Plan> What `counterattack` has worked out.

---What would come of one attack.
---@class Forecast
---@field orders Order[] One for each squad.
---@field score number
---@field blocks table<Lane, Plan> How each opponent blocks.
---@field counterattack Plan How the bot then blocks all that is left.

local Outlook = {}

---Opponents have each other to attack and themselves to defend, so short of a kill they send only this share.
local EXPECTED_SHARE = 0.3
---An attack that gains nothing is not made.
local RELUCTANCE = 0.01
---Of two equal attacks, the surer is the one that nothing can block.
local DOUBT = 0.02

---@param survey Survey
---@param squads Squad[]
---@return Outlook
function Outlook.new(survey, squads)
  local opponents, home = survey.bot.opponents, Defender.new(survey, survey.bot)
  local lanes = list.map(opponents, function(player)
    return Lane.new(survey, squads, player)
  end)
  local vigilant = {}
  for _, blocker in ipairs(home.blockers) do
    vigilant[blocker.object] = blocker.object:has("vigilance")
  end
  return {
    survey = survey,
    squads = squads,
    lanes = lanes,
    home = home,
    feared = Attacker.line_up(Attacker.feared(home, opponents, 1)),
    vigilant = vigilant,
    counterattacks = {},
  }
end

---How an attack leaves the bot.
---@param outlook Outlook
---@param blocks table<Lane, Plan>
---@return integer life
---@return table<Piece, boolean> away Its creatures that are tapped or dead.
local function aftermath(outlook, blocks)
  local life, away = outlook.home.life, {}
  for _, lane in ipairs(outlook.lanes) do
    local plan = blocks[lane]
    for _, attacker in ipairs(plan.siege.attackers) do
      local fight = plan.fights[attacker]
      life = life + fight.drained
      if not lane.is_token[attacker] and (fight.dies or not outlook.vigilant[attacker.object]) then
        away[outlook.survey.pieces[attacker.object]] = true
      end
    end
  end
  return life, away
end

---How the bot would block if everyone left alive came at it with everything.
---@param outlook Outlook
---@param blocks table<Lane, Plan>
---@return Plan
local function counterattack(outlook, blocks)
  local life, away = aftermath(outlook, blocks)
  -- Many attacks leave the same players and the same blockers, so a mark for each makes a key.
  local alive, marks = {}, {}
  for wave, lane in ipairs(outlook.lanes) do
    alive[wave] = not Plan.is_lethal(blocks[lane])
    table.insert(marks, alive[wave] and "+" or "-")
  end
  for _, blocker in ipairs(outlook.home.blockers) do
    table.insert(marks, away[blocker] and "-" or "+")
  end
  outlook.survey.effort = outlook.survey.effort - 2 * #marks
  local key = table.concat(marks) .. life
  if not outlook.counterattacks[key] then
    local attackers = list.filter(outlook.feared, function(attacker)
      return alive[attacker.wave]
    end)
    local siege = Plan.siege(outlook.home, attackers)
    siege.life, siege.away = life, away
    outlook.counterattacks[key] = defence.likely(siege)
  end
  return outlook.counterattacks[key]
end

---What a counterattack is expected to cost the bot.
---@param plan Plan
---@return number
local function danger(plan)
  local overkill = Plan.overkill(plan)
  if overkill == 0 then
    return math.min(EXPECTED_SHARE * (plan.material + Plan.harm(plan)), worth.PERIL)
  end
  -- The more they have to spare, the fewer of them need to join in.
  return worth.PERIL * (1 + overkill / (overkill + plan.siege.life))
end

---What the bot gains from an opponent, once they have blocked as well as they can.
---@param plan Plan
---@return number
local function gain(plan)
  local doubt, lost = 0, 0
  for _, attacker in ipairs(plan.siege.attackers) do
    doubt = doubt + (#attacker.blockers > 0 and DOUBT or 0)
    lost = lost + (plan.fights[attacker].dies and attacker.worth or 0)
  end
  if Plan.is_lethal(plan) then
    return Defender.bounty(plan.siege.defender) - lost - doubt
  end
  return plan.material + Plan.harm(plan) - doubt
end

---What it takes to give some orders, whatever comes of them.
---@param outlook Outlook
---@param orders Order[]
---@return integer taxes
---@return number reluctance
local function outlay(outlook, orders)
  local taxes, reluctance = 0, 0
  for _, lane in ipairs(outlook.lanes) do
    for place, order in ipairs(orders) do
      if order == lane.player then
        taxes = taxes + lane.tax * #outlook.squads[place].creatures
        reluctance = reluctance + RELUCTANCE
      end
    end
  end
  return taxes, reluctance
end

---Foresees an attack, unless the bot cannot pay its taxes.
---@param outlook Outlook
---@param orders Order[]
---@return Forecast?
function Outlook.forecast(outlook, orders)
  local taxes, reluctance = outlay(outlook, orders)
  if taxes > outlook.survey.funds then
    return nil
  end
  local blocks, score, wins = {}, -reluctance, true
  for _, lane in ipairs(outlook.lanes) do
    blocks[lane] = Lane.blocks(lane, orders)
    score = score + gain(blocks[lane])
    wins = wins and Plan.is_lethal(blocks[lane])
  end
  local answer = counterattack(outlook, blocks)
  score = score - worth.MANA * taxes - danger(answer) + (wins and worth.GAME or 0)
  return { orders = orders, score = score, blocks = blocks, counterattack = answer }
end

return Outlook
