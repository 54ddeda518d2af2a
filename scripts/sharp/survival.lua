-- The search for any blocks that keep a player alive, whatever they cost. It settles both whether the bot
-- can live and whether its own attack is a sure kill.
--
-- One blocker stops most attackers dead, so those are decided first and get the frailest. Tramplers come
-- last, and get the toughest of what is left.

local Fight = require "scripts.sharp.fight"
local Plan = require "scripts.sharp.plan"
local effort = require "scripts.sharp.effort"
local list = require "scripts.list"

local survival = {}

---The attackers that one search may look at, over all its steps after the first try. A way out that takes more is
---hard to find at the table too.
local LOOKS = 1500

---@class SurvivalSearch
---@field plan Plan The blocks so far.
---@field order Attacker[] As they are decided.
---@field place table<Attacker, integer> Each one's place in that order.
---@field steps number What is left.

---A blocker that joined a gang, and did not save the player.
---@class Failure
---@field blocker Piece
---@field block Fight

---Whether the player dies even if the worst of the undecided attackers are stopped dead, one for each spare block.
---@param search SurvivalSearch
---@param from integer The first undecided place.
---@param spare integer
---@return boolean
local function is_hopeless(search, from, spare)
  local plan, siege = search.plan, search.plan.siege
  local loss, poison, fatal = plan.loss - siege.defender.lifelink, plan.poison, plan.fatal
  for _, attacker in ipairs(siege.attackers) do
    local unblocked = attacker.unblocked
    if search.place[attacker] >= from and #attacker.blockers > 0 then
      poison, fatal = poison - unblocked.poison, fatal - unblocked.fatal
      -- The siege lists its attackers in order of damage, but for these, which are supposed stopped for free.
      if attacker.commander_room or attacker.infect or unblocked.burst > 0 then
        loss = loss - unblocked.loss
      elseif spare > 0 then
        loss, spare = loss - unblocked.loss, spare - 1
      end
    end
  end
  return loss >= siege.life or poison >= siege.poison_room or fatal > 0
end

---An attacker's blockers, in the order in which they are tried.
---@param attacker Attacker
---@return Piece[]
local function by_toughness(attacker)
  if not attacker.by_toughness then
    local sort = attacker.trample and list.descending or list.ascending
    attacker.by_toughness = sort(attacker.blockers, "toughness")
  end
  return attacker.by_toughness
end

---Whether a block can do no better than one that has failed, with a blocker that leaves as much for the others.
---@param plan Plan
---@param blocker Piece
---@param block Fight
---@param failure? Failure The last by a blocker of the same kind.
---@return boolean
local function is_no_better(plan, blocker, block, failure)
  return failure ~= nil
    and block.leak >= failure.block.leak
    and blocker.toughness >= failure.blocker.toughness
    and (#plan.posted == 1 or block.dead[blocker] == failure.block.dead[failure.blocker])
end

local decide -- It and `join` call each other.

---Tries each way to add blockers to a fight, for as long as menace or trample gives a reason to.
---@param search SurvivalSearch
---@param fight Fight
---@param from integer The first of the attacker's blockers that may join.
---@param spare integer
---@return boolean lives
local function join(search, fight, from, spare)
  local plan, attacker, failures = search.plan, fight.attacker, {}
  local blockers = by_toughness(attacker)
  for place = from, #blockers do
    if search.steps <= 0 then
      return false
    end
    local blocker = blockers[place]
    local larger = Plan.is_free(plan, blocker, attacker.wave) and Fight.plus(fight, blocker)
    if larger and not is_no_better(plan, blocker, larger, failures[blocker.kind]) then
      local leaks = not larger.legal or larger.damage + larger.burst > 0
      if leaks and join(search, larger, place + 1, spare - 1) then
        return true
      end
      local admitted = Plan.admits(plan, larger)
      if admitted then
        Plan.put(plan, larger)
        if decide(search, search.place[attacker] + 1, spare - 1) then
          return true
        end
        Plan.put(plan, attacker.unblocked)
      end
      if admitted or not larger.legal then
        failures[blocker.kind] = { blocker = blocker, block = larger }
      end
    end
  end
  return false
end

---Decides the blocks of the attackers from this place in the order on.
---@param search SurvivalSearch
---@param place integer
---@param spare integer How many more blocks the player's creatures could make.
---@return boolean lives
function decide(search, place, spare)
  local survey, attacker = search.plan.siege.survey, search.order[place]
  search.steps = search.steps - 1
  survey.effort = survey.effort - effort.LOOK * #search.order
  if not Plan.is_lethal(search.plan) then
    return true
  elseif not attacker or search.steps <= 0 or is_hopeless(search, place, spare) then
    return false
  end
  return join(search, attacker.unblocked, 1, spare) or decide(search, place + 1, spare)
end

---Blocks with which the defender lives, if it finds any.
---@param siege Siege
---@param thoroughness number How many times the usual steps to take.
---@return Plan?
function survival.find(siege, thoroughness)
  local plan, count = Plan.new(siege), #siege.attackers
  local search = { plan = plan, order = {}, place = {}, steps = 1 + count + thoroughness * LOOKS / count }
  for _, tramples in ipairs { false, true } do
    for _, attacker in ipairs(siege.attackers) do
      if attacker.trample == tramples then
        table.insert(search.order, attacker)
        search.place[attacker] = #search.order
      end
    end
  end
  local present = list.filter(siege.defender.blockers, function(blocker)
    return not plan.falls[blocker]
  end)
  return decide(search, 1, #present * #plan.posted) and plan or nil
end

return survival
