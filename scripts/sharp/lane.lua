-- A lane is one opponent, and all that the bot could send at them.

local Attacker = require "scripts.sharp.attacker"
local Defender = require "scripts.sharp.defender"
local Plan = require "scripts.sharp.plan"
local Squad = require "scripts.sharp.squad"
local defence = require "scripts.sharp.defence"
local list = require "scripts.list"
local tax = require "scripts.attack.tax"
local triggers = require "scripts.sharp.triggers"

---@class Lane
---@field player Player
---@field defender Defender
---@field tax integer What the bot pays for each creature that it sends.
---@field squads Squad[] All of the bot's, wherever they may attack.
---@field attackers Attacker[] The creatures and their myriad tokens, the greatest threat first.
---@field squad_of table<Attacker, integer> The place of the squad that each comes from.
---@field is_token table<Attacker, boolean>
---@field attacker_of table<Object, Attacker> Each creature that may attack here, as it would.
---@field plans table<string, Plan> What `Lane.blocks` has worked out.

local Lane = {}

-- What a squad's order brings to a lane. Each is one letter, so that together they make a key.
local ITSELF, TOKENS, NOTHING = "a", "t", "-"

---@param survey Survey
---@param squads Squad[]
---@param player Player
---@return Lane
function Lane.new(survey, squads, player)
  local defender, due = Defender.new(survey, player), tax.due(survey.bot, player)
  local attackers, squad_of, is_token, attacker_of = {}, {}, {}, {}

  ---@param creature Object
  ---@param place integer
  ---@param how Approach
  ---@return Attacker
  local function add(creature, place, how)
    local attacker = Attacker.new(creature, defender, how)
    table.insert(attackers, attacker)
    squad_of[attacker], is_token[attacker] = place, how.token
    return attacker
  end

  for place, squad in ipairs(squads) do
    for _, creature in ipairs(squad.creatures) do
      if Squad.may_follow(squad, player) then
        attacker_of[creature] = add(
          creature,
          place,
          { funds = survey.funds - due, spoils = triggers.on_attack(survey, creature, player) }
        )
      end
      for _ = 1, Attacker.myriad_tokens(creature) do
        add(creature, place, { token = true })
      end
    end
  end
  return {
    player = player,
    defender = defender,
    tax = due,
    squads = squads,
    attackers = Attacker.line_up(attackers),
    squad_of = squad_of,
    is_token = is_token,
    attacker_of = attacker_of,
    plans = {},
  }
end

---How the opponent would block what these orders send at them.
---@param lane Lane
---@param orders Order[] One for each squad.
---@return Plan
function Lane.blocks(lane, orders)
  local survey, brings = lane.defender.survey, {}
  for place, order in ipairs(orders) do
    brings[place] = order == lane.player and ITSELF
      or order and lane.squads[place].myriad and TOKENS
      or NOTHING
  end
  survey.effort = survey.effort - #orders
  local key = table.concat(brings)
  if not lane.plans[key] then
    local sent = list.filter(lane.attackers, function(attacker)
      return brings[lane.squad_of[attacker]] == (lane.is_token[attacker] and TOKENS or ITSELF)
    end)
    lane.plans[key] = defence.likely(Plan.siege(lane.defender, sent))
  end
  return lane.plans[key]
end

return Lane
