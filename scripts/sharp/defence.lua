-- Finds good blocks quickly, one attacker at a time. They are what the bot expects of any player.

local Fight = require "scripts.sharp.fight"
local Plan = require "scripts.sharp.plan"
local list = require "scripts.list"
local survival = require "scripts.sharp.survival"
local worth = require "scripts.sharp.worth"

local defence = {}

---Gangs are made of the strongest blockers only, up to this size.
local LARGEST_GANG = 8

---An attacker's blocks by one creature, the cheapest first.
---@param attacker Attacker
---@return Fight[]
local function single_blocks(attacker)
  if not attacker.single_blocks then
    local blocks = list.map(attacker.menace and {} or attacker.weighed, function(blocker)
      return Fight.plus(attacker.unblocked, blocker)
    end)
    attacker.single_blocks = list.ascending(blocks, function(block)
      return (block.tricked or block).material
    end)
  end
  return attacker.single_blocks
end

---Adds to `blocks` the gangs of the strongest free blockers, one more each time, until they kill the attacker.
---@param plan Plan
---@param attacker Attacker
---@param blocks Fight[]
local function add_gangs(plan, attacker, blocks)
  attacker.by_power = attacker.by_power or list.descending(attacker.weighed, "power")
  local fight = attacker.unblocked
  for _, blocker in ipairs(attacker.by_power) do
    if Plan.is_free(plan, blocker, attacker.wave) then
      fight = Fight.plus(fight, blocker)
      if #fight.gang > 1 then
        table.insert(blocks, fight)
      end
      if (fight.dies and fight.legal) or #fight.gang == LARGEST_GANG then
        return
      end
    end
  end
end

---The blocks of an attacker by free creatures that are worth weighing.
---@param plan Plan
---@param attacker Attacker
---@return Fight[]
local function free_blocks(plan, attacker)
  local blocks = {}
  for _, block in ipairs(single_blocks(attacker)) do
    if Plan.is_free(plan, block.gang[1], attacker.wave) and Plan.admits(plan, block) then
      table.insert(blocks, block)
      if block.leak <= 0 and not block.tricked then
        -- No dearer single block can do better; nor can a gang, unless there is a kill to add.
        if block.dies or attacker.feared then
          return blocks
        end
        break
      end
    end
  end
  if #blocks > 0 or attacker.menace then
    add_gangs(plan, attacker, blocks)
  end
  return blocks
end

---Gives an attacker the block that saves most, of those that lose no more material than `price`.
---@param plan Plan
---@param attacker Attacker
---@param price number
---@return number refused The least price among the blocks that were too dear.
local function block_best(plan, attacker, price)
  local blocks, survey = free_blocks(plan, attacker), plan.siege.survey
  survey.effort = survey.effort - #attacker.weighed - 2 * #blocks
  local best, least_cost, refused = attacker.unblocked, nil, math.huge
  for _, plain in ipairs(blocks) do
    local block = plain.tricked and Plan.as_fought(plan, plain) or plain
    local lost = block.material - attacker.unblocked.material
    if lost > price then
      refused = math.min(refused, lost)
    elseif (block.material < best.material or block.leak < best.leak) and Plan.admits(plan, block) then
      least_cost = least_cost or Plan.cost(plan)
      local cost = Plan.cost(plan, block)
      if cost < least_cost - worth.ROUNDING then
        best, least_cost = block, cost
      end
    end
  end
  if best ~= attacker.unblocked then
    Plan.put(plan, best)
  end
  return refused
end

---Blocks what is not blocked yet: first where that loses nothing, and only then by buying life with creatures.
---@param plan Plan
---@param except? Attacker One to leave as it is.
function defence.fill(plan, except)
  local prices = {}
  for _, attacker in ipairs(plan.siege.attackers) do
    if plan.fights[attacker] == attacker.unblocked and attacker ~= except and #attacker.weighed > 0 then
      prices[attacker] = block_best(plan, attacker, 0)
    end
  end
  local at_stake = Plan.cost(plan) - plan.material
  for _, attacker in ipairs(plan.siege.attackers) do
    if plan.fights[attacker] == attacker.unblocked and (prices[attacker] or math.huge) < at_stake then
      block_best(plan, attacker, math.huge)
      at_stake = Plan.cost(plan) - plan.material
    end
  end
end

---Good blocks. If they would not keep the defender alive, it searches for any that would.
---@param siege Siege
---@param thoroughness? number How many times the usual steps to spend on that search.
---@return Plan
function defence.likely(siege, thoroughness)
  local plan = Plan.new(siege)
  defence.fill(plan)
  return Plan.is_lethal(plan) and survival.find(siege, thoroughness or 1) or plan
end

return defence
