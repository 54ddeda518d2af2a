-- A plan is one defender's blocks against some attackers, with a running tally of what they cost. It may span
-- several combats, called waves: a blocker can block once in each, until it dies.

local effort = require "scripts.sharp.effort"
local worth = require "scripts.sharp.worth"

---What is attacking, and what there is to meet it with.
---@class Siege
---@field survey Survey
---@field defender Defender
---@field attackers Attacker[] The greatest threat first.
---@field life integer The defender's, as it will be when the siege begins.
---@field poison_room integer Likewise.
---@field away? table<Piece, any> Blockers that will be tapped or dead by then.

---@class Plan: Tally
---@field siege Siege
---@field fights table<Attacker, Fight>
---@field bursting integer How many fights have a burst.
---@field posted table<Piece, boolean>[] For each wave, the blockers that block in it.
---@field played table<Object, boolean> The cards in the bot's hand that a fight counts on.
---@field falls table<Piece, integer> The wave in which a blocker dies; 0 if it is away.

local Plan = {}

---Past lethal, each point counts for more than any blocker, so that the search is drawn back towards living.
local OVERKILL = 1e6
---Dying costs as much as this many points of overkill.
local DEATH = 1000

---@type Tally
local NOTHING = { loss = 0, early_loss = 0, poison = 0, fatal = 0, burst = 0, material = 0, mana = 0 }

---@param plan Plan
---@param fight Fight
---@param sign 1|-1 1 to enter it, -1 to strike it out.
local function enter(plan, fight, sign)
  plan.loss = plan.loss + sign * fight.loss
  plan.early_loss = plan.early_loss + sign * fight.early_loss
  plan.poison = plan.poison + sign * fight.poison
  plan.fatal = plan.fatal + sign * fight.fatal
  plan.burst = plan.burst + sign * fight.burst
  plan.bursting = plan.bursting + (fight.burst > 0 and sign or 0)
  plan.material = plan.material + sign * fight.material
  plan.mana = plan.mana + sign * fight.mana
  if fight.card then
    plan.played[fight.card] = sign > 0
  end
  local wave = fight.attacker.wave
  for _, blocker in ipairs(fight.gang) do
    plan.posted[wave][blocker] = sign > 0
    if fight.dead[blocker] then
      plan.falls[blocker] = sign > 0 and wave or nil
    end
  end
end

---A defender as they stand now, against these attackers.
---@param defender Defender
---@param attackers Attacker[]
---@return Siege
function Plan.siege(defender, attackers)
  return {
    survey = defender.survey,
    defender = defender,
    attackers = attackers,
    life = defender.life,
    poison_room = defender.poison_room,
  }
end

---A plan with no blocks yet.
---@param siege Siege
---@return Plan
function Plan.new(siege)
  local plan = {
    siege = siege,
    fights = {},
    posted = {},
    played = {},
    falls = {},
    bursting = 0,
    loss = 0,
    early_loss = 0,
    poison = 0,
    fatal = 0,
    burst = 0,
    material = 0,
    mana = 0,
  }
  for blocker in pairs(siege.away or {}) do
    plan.falls[blocker] = 0
  end
  for _, attacker in ipairs(siege.attackers) do
    for wave = #plan.posted + 1, attacker.wave do
      plan.posted[wave] = {}
    end
    plan.fights[attacker] = attacker.unblocked
    enter(plan, attacker.unblocked, 1)
  end
  siege.survey.effort = siege.survey.effort - effort.ENTRY * #siege.attackers
  return plan
end

---Replaces the blocks of the fight's attacker.
---@param plan Plan
---@param fight Fight
function Plan.put(plan, fight)
  enter(plan, plan.fights[fight.attacker], -1)
  enter(plan, fight, 1)
  plan.fights[fight.attacker] = fight
end

---Whether a blocker is alive in a wave, and blocks nothing in it yet.
---@param plan Plan
---@param blocker Piece
---@param wave integer
---@return boolean
function Plan.is_free(plan, blocker, wave)
  return not plan.posted[wave][blocker] and (plan.falls[blocker] or math.huge) > wave
end

---Whether a fight is legal, and kills no blocker that a later wave counts on.
---@param plan Plan
---@param fight Fight
---@return boolean
function Plan.admits(plan, fight)
  for wave = fight.attacker.wave + 1, #plan.posted do
    for _, blocker in ipairs(fight.gang) do
      if fight.dead[blocker] and plan.posted[wave][blocker] then
        return false
      end
    end
  end
  return fight.legal
end

---Whether a plan leaves the bot the mana and the card that a fight counts on.
---@param plan Plan
---@param fight Fight
---@return boolean
function Plan.affords(plan, fight)
  return plan.mana + fight.mana <= plan.siege.survey.funds and not plan.played[fight.card]
end

---A fight as it would be fought: with its trick, if the plan affords that.
---@param plan Plan
---@param plain Fight
---@return Fight
function Plan.as_fought(plan, plain)
  local tricked = plain.tricked
  return tricked and Plan.affords(plan, tricked) and tricked or plain
end

---`Plan.overkill`, if `new` took the place of `old`.
---@param plan Plan
---@param old Tally
---@param new Tally
---@return number
local function overkill(plan, old, new)
  local siege = plan.siege
  local loss = math.max(plan.loss - old.loss + new.loss, plan.early_loss - old.early_loss + new.early_loss)
  -- The bot's mana can go to only one attacker, and the best burst is at least the mean.
  local bursting = plan.bursting - (old.burst > 0 and 1 or 0) + (new.burst > 0 and 1 or 0)
  local burst = bursting > 0 and (plan.burst - old.burst + new.burst) / bursting or 0
  return math.max(math.ceil(loss + burst) - siege.life + 1, 0)
    + math.max(plan.poison - old.poison + new.poison - siege.poison_room + 1, 0)
    + (plan.fatal - old.fatal + new.fatal)
end

---`Plan.harm`, if `new` took the place of `old`.
---@param plan Plan
---@param old Tally
---@param new Tally
---@return number
local function harm(plan, old, new)
  local siege, poison = plan.siege, plan.poison - old.poison + new.poison
  local of_life = worth.drain(siege.life, plan.loss - old.loss + new.loss)
  return siege.defender.weight * (of_life + (poison > 0 and worth.drain(siege.poison_room, poison) or 0))
end

---How far past alive the defender would be; 0 if they live.
---@param plan Plan
---@return number
function Plan.overkill(plan)
  return overkill(plan, NOTHING, NOTHING)
end

---Whether the defender would be out.
---@param plan Plan
---@return boolean
function Plan.is_lethal(plan)
  return overkill(plan, NOTHING, NOTHING) > 0
end

---What the life lost and the poison are worth.
---@param plan Plan
---@return number
function Plan.harm(plan)
  return harm(plan, NOTHING, NOTHING)
end

---All that a plan costs the defender, perhaps with one fight changed.
---@param plan Plan
---@param change? Fight
---@return number
function Plan.cost(plan, change)
  local old, new = change and plan.fights[change.attacker] or NOTHING, change or NOTHING
  local excess = overkill(plan, old, new)
  local death = excess > 0 and OVERKILL * (DEATH + excess) or 0
  return plan.material - old.material + new.material + harm(plan, old, new) + death
end

---The damage that gets through, and what would with no blocks.
---@param plan Plan
---@param last_wave? integer Later ones are left out.
---@return integer taken
---@return integer threatened
function Plan.damage(plan, last_wave)
  local taken, threatened = 0, 0
  for _, attacker in ipairs(plan.siege.attackers) do
    if attacker.wave <= (last_wave or math.huge) then
      taken = taken + plan.fights[attacker].damage
      threatened = threatened + attacker.unblocked.damage
    end
  end
  return taken, threatened
end

return Plan
