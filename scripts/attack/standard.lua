-- The order in which the bot's creatures decide: cards with a rule that comes first, the ladder, then
-- cards with a rule that comes last.

local Front = require "scripts.attack.front"
local ladder = require "scripts.attack.ladder"
local list = require "scripts.list"
local tactics = require "scripts.tactics"
local unable = require "scripts.attack.unable"

---A creature whose own rule comes last.
---@class Latecomer
---@field front Front
---@field candidate Candidate
---@field rule AttackRule

---@param candidate Candidate
---@return boolean
local function decides(candidate)
  return candidate.decides
end

---Attacks the player that a card's own rule names, if it names one.
---@param front Front
---@param candidate Candidate
---@param own_rule AttackRule
---@return Explanation? why
local function follow(front, candidate, own_rule)
  local player, id, why = own_rule(front.game, candidate.creature, list.copy(Front.choices(front, candidate)))
  if player then
    Front.attack(front, candidate, player, id or "own-rule", why or "Its own rule says so.")
  end
  return why
end

---Decides for a front, but for the creatures that it adds to `latecomers`.
---@param front Front
---@param latecomers Latecomer[]
local function decide(front, latecomers)
  local ordinary = {}
  for _, candidate in ipairs(front.candidates) do
    local own = tactics.of(candidate.creature)
    if candidate.decides and own.attack_first then
      follow(front, candidate, own.attack_first)
    end
    if candidate.decides and own.attack_last and not candidate.sent then
      table.insert(latecomers, { front = front, candidate = candidate, rule = own.attack_last })
    else
      table.insert(ordinary, candidate)
    end
  end
  ladder.decide(front, ordinary)
end

policy("attack", function(game, bot)
  local fronts, homebound = Front.all(game, bot)
  local latecomers = {}
  for _, front in ipairs(fronts) do
    if list.any(front.candidates, decides) then
      game:check_boards()
    end
    decide(front, latecomers)
  end
  for _, late in ipairs(latecomers) do
    local why = follow(late.front, late.candidate, late.rule)
    if not late.candidate.sent then
      ladder.hold(late.front, late.candidate, why or "Its own rule keeps it home.")
    end
  end
  unable.hold(game, homebound)
end)

attack_method "standard" {
  help = "Each creature picks one player, the highest life first, or stays home to block.",
}
