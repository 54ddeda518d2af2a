-- Improves on quick blocks, for the bot's own: it tries every small gang, and rebuilds the plan around each.

local Fight = require "scripts.sharp.fight"
local Plan = require "scripts.sharp.plan"
local defence = require "scripts.sharp.defence"
local effort = require "scripts.sharp.effort"
local list = require "scripts.list"
local worth = require "scripts.sharp.worth"

local refine = {}

---Gangs up to this size are all tried.
local SMALL_GANG = 3

---Whether another blocker could do any good.
---@param fight Fight
---@return boolean
local function wants_help(fight)
  return not (fight.legal and fight.dies) or (fight.leak > 0 and #fight.gang == 1)
end

---Adds to `found` the small gangs in which no member is idle.
---@param fight Fight
---@param helpers Piece[] Those who may join it.
---@param found Fight[]
local function gather_gangs(fight, helpers, found)
  if fight.attacker.survey.effort <= 0 then
    return
  end
  local too_weak = {}
  for _, blocker in ipairs(helpers) do
    local larger = Fight.plus(fight, blocker)
    if larger.legal then
      table.insert(found, larger)
    end
    if #larger.gang < SMALL_GANG and wants_help(larger) then
      table.insert(too_weak, blocker)
    end
  end
  while #too_weak > 1 do
    local first = table.remove(too_weak, 1)
    gather_gangs(Fight.plus(fight, first), too_weak, found)
  end
end

---Every block that is tried, and each attacker left unblocked; the smallest gangs first.
---@param siege Siege
---@return Fight[]
local function all_blocks(siege)
  local blocks = {}
  for _, attacker in ipairs(siege.attackers) do
    table.insert(blocks, attacker.unblocked)
    gather_gangs(attacker.unblocked, attacker.weighed, blocks)
  end
  return list.ascending(blocks, function(block)
    return #block.gang
  end)
end

---Whether a plan has the blockers and the mana for a block.
---@param plan Plan
---@param block Fight
---@return boolean
local function fits(plan, block)
  for _, blocker in ipairs(block.gang) do
    if not Plan.is_free(plan, blocker, block.attacker.wave) then
      return false
    end
  end
  return Plan.admits(plan, block) and Plan.affords(plan, block)
end

---The plan that makes this block, keeps what it can of an older plan, and fills the gaps.
---@param older Plan
---@param block Fight
---@return Plan
local function built_around(older, block)
  local siege = older.siege
  local plan = Plan.new(siege)
  siege.survey.effort = siege.survey.effort - effort.CARRY * #siege.attackers
  Plan.put(plan, Plan.as_fought(plan, block))
  for _, attacker in ipairs(siege.attackers) do
    if attacker ~= block.attacker and fits(plan, older.fights[attacker]) then
      Plan.put(plan, older.fights[attacker])
    end
  end
  defence.fill(plan, block.attacker)
  return plan
end

---Takes any change that costs less, until there is none.
---@param best Plan
---@return Plan
function refine.plan(best)
  local survey, blocks = best.siege.survey, all_blocks(best.siege)
  repeat
    local before, to_beat = best, Plan.cost(best) - worth.ROUNDING
    for _, block in ipairs(blocks) do
      -- A block that would not pay even if its blockers were free is not worth building on.
      if survey.effort > 0 and Plan.cost(best, block.tricked or block) < to_beat then
        local tried = built_around(best, block)
        if Plan.cost(tried) < to_beat then
          best, to_beat = tried, Plan.cost(tried) - worth.ROUNDING
        end
      end
    end
  until best == before
  return best
end

return refine
