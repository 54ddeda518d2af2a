-- The attack ladder: `open`, `safe` and `trade`, then `outnumber`, `last-resort`, and `forced` or `hold`.

local Front = require "scripts.attack.front"
local guard = require "scripts.attack.guard"
local list = require "scripts.list"
local say = require "scripts.say"
local tax = require "scripts.attack.tax"

local ladder = {}

local RUNGS = {
  rule("open", "%s has no blockers for it", function(_, blockers)
    return #blockers == 0
  end),
  rule("safe", "%s has no blocker that can defeat it", function(creature, blockers)
    return not list.any(blockers, function(blocker)
      return blocker:defeats(creature)
    end)
  end),
  rule("trade", "%s has no blocker that can defeat it and live", function(creature, blockers)
    return not list.any(blockers, function(blocker)
      return blocker:defeats(creature) and not creature:defeats(blocker)
    end)
  end),
}

---What stands in a creature's way at each of these players: `Ann (40) has Giant 6/6`.
---@param front Front
---@param candidate Candidate
---@param players Player[]
---@return string
local function obstacles(front, candidate, players)
  return say.all(players, function(player)
    local blockers = Front.blockers(candidate, player)
    if not Front.may_attack(front, candidate, player) then
      return ("%s can't be attacked"):format(say.player(player))
    elseif #blockers == 0 then
      return ("%s has the lowest life and is spared"):format(say.player(player))
    end
    local killers = list.filter(blockers, function(blocker)
      return blocker:defeats(candidate.creature)
    end)
    local worst = list.greatest(killers, "toughness")[1] or blockers[1]
    return ("%s has %s"):format(say.player(player), say.creature(worst))
  end)
end

---Attacks by the first rung that fits a player who is not guarded, and of those players the highest life.
---@param front Front
---@param candidate Candidate
local function climb(front, candidate)
  local choices = Front.choices(front, candidate)
  for _, rung in ipairs(RUNGS) do
    for _, player in ipairs(choices) do
      local fits = rung.test(candidate.creature, Front.blockers(candidate, player))
      if fits and not guard.spares(front, candidate, player) then
        return Front.attack(front, candidate, player, rung.id, function()
          local healthier = list.filter(front.players, function(other)
            return other.life > player.life
          end)
          local aside = #healthier > 0 and "; " .. obstacles(front, candidate, healthier) or ""
          return rung.says:format(say.player(player)) .. aside .. "."
        end)
      end
    end
  end
end

---@param candidate Candidate
---@return boolean
local function is_undecided(candidate)
  return candidate.decides and not candidate.sent
end

---Goes through the undecided creatures again until a pass changes nothing. Only two things can change an answer:
---an attack lifts the guard, or a tax spends the mana with which a goaded creature would have spared its goader.
---@param front Front
---@param candidates Candidate[]
---@return Candidate[] undecided
local function look_again(front, candidates)
  local undecided = list.filter(candidates, is_undecided)
  local changed = false
  for _, candidate in ipairs(undecided) do
    if front.taxed or #Front.blockers(candidate, Front.lowest(front)) == 0 then
      climb(front, candidate)
      changed = changed or candidate.sent
    end
  end
  return changed and look_again(front, undecided) or undecided
end

---The creatures that a player has blockers for, as many as the bot can pay for, and how many those blockers are.
---@param front Front
---@param undecided Candidate[]
---@param player Player
---@return Candidate[] mob
---@return integer blockers
local function mob_against(front, undecided, player)
  local mob, counted, blockers = {}, {}, 0
  for _, candidate in ipairs(undecided) do
    if
      #Front.blockers(candidate, player) > 0
      and Front.may_attack(front, candidate, player)
      and (not front.taxed or tax.can_pay(front.bot, player, #mob + 1))
    then
      table.insert(mob, candidate)
      for _, blocker in ipairs(Front.blockers(candidate, player)) do
        blockers = blockers + (counted[blocker] and 0 or 1)
        counted[blocker] = true
      end
    end
  end
  return mob, blockers
end

---Attacks the highest life whose blockers are fewer than the creatures that they could block.
---@param front Front
---@param undecided Candidate[]
---@return boolean attacked
local function outnumber(front, undecided)
  for _, player in ipairs(front.players) do
    local mob, blockers = mob_against(front, undecided, player)
    if #mob > blockers then
      local function why()
        local defence = say.count(blockers, "blocker")
        return ("%d attackers outnumber the %s of %s."):format(#mob, defence, say.player(player))
      end
      for _, candidate in ipairs(mob) do
        -- An Eldrazi Spawn may have been spent on an earlier one's tax.
        if Front.may_attack(front, candidate, player) then
          Front.attack(front, candidate, player, "outnumber", why)
        end
      end
      return true
    end
  end
  return false
end

---Attacks the player who is guarded against a creature, if there is one.
---@param front Front
---@param candidate Candidate
local function last_resort(front, candidate)
  local lowest = Front.lowest(front)
  if Front.may_attack(front, candidate, lowest) and guard.spares(front, candidate, lowest) then
    Front.attack(front, candidate, lowest, "last-resort", function()
      local others = obstacles(front, candidate, list.without(front.players, lowest))
      return ("%s has the lowest life, but it has no other attack: %s."):format(say.player(lowest), others)
    end)
  end
end

---Keeps a creature home, unless it must attack.
---@param front Front
---@param candidate Candidate
---@param why Explanation
function ladder.hold(front, candidate, why)
  local player = candidate.creature.must_attack and Front.choices(front, candidate)[1]
  if player then
    Front.attack(front, candidate, player, "forced", function()
      return ("It must attack, and %s has the highest life of those that it may."):format(say.player(player))
    end)
  else
    front.game:hold(candidate.creature, "hold", why)
  end
end

---Decides for each of these creatures that is not attacking yet.
---@param front Front
---@param candidates Candidate[]
function ladder.decide(front, candidates)
  for _, candidate in ipairs(candidates) do
    if is_undecided(candidate) then
      climb(front, candidate)
    end
  end
  local undecided = look_again(front, candidates)
  while #undecided > 1 and outnumber(front, undecided) do
    undecided = look_again(front, undecided)
  end
  for _, candidate in ipairs(undecided) do
    last_resort(front, candidate)
  end
  for _, candidate in ipairs(candidates) do
    if not candidate.sent then
      ladder.hold(front, candidate, function()
        return candidate.power == 0 and "It has no visible power."
          or ("It has no good attack: %s."):format(obstacles(front, candidate, front.players))
      end)
    end
  end
end

return ladder
