-- A front is some of the bot's creatures and the opponents that they face. A creature that has a
-- rival faces that player alone; all the others face everyone.

local list = require "scripts.list"
local seat = require "scripts.seat"
local tax = require "scripts.attack.tax"

---A creature that is able to attack.
---@class Candidate
---@field creature Object
---@field defenders Player[] Whom it may attack, tax aside.
---@field power integer Its greatest visible power against any of them.
---@field decides boolean One with no visible power stays home without deciding, unless it must attack.
---@field blockers table<Player, Object[]> What `Front.blockers` has looked up.
---@field sent boolean Whether it is attacking.

---@class Front
---@field game Game
---@field bot Player
---@field players Player[] The highest life first.
---@field candidates Candidate[] The greatest visible power first.
---@field taxed boolean Whether any of the players has an attack tax.
---@field attacked table<Player, boolean> Whom the bot has attacked so far, on any front.

local Front = {}

---@param creature Object
---@param defenders Player[]
---@return Candidate
local function new_candidate(creature, defenders)
  local power = 0
  for _, player in ipairs(defenders) do
    power = math.max(power, creature:power_against(player))
  end
  return {
    creature = creature,
    defenders = defenders,
    power = power,
    decides = power > 0 or creature.must_attack,
    blockers = {},
    sent = false,
  }
end

---@param game Game
---@param bot Player
---@param players Player[]
---@param candidates Candidate[]
---@param attacked table<Player, boolean>
---@return Front
local function new_front(game, bot, players, candidates, attacked)
  return {
    game = game,
    bot = bot,
    players = players,
    candidates = list.descending(candidates, "power"),
    taxed = list.any(players, tax.is_levied),
    attacked = attacked,
  }
end

---Sorts the bot's creatures into fronts, those with a rival first. Also gives those that cannot attack.
---@param game Game
---@param bot Player
---@return Front[] fronts
---@return Object[] unable
function Front.all(game, bot)
  local unable, free, by_rival = {}, {}, {}
  for _, creature in ipairs(bot.creatures) do
    local defenders = creature.defenders
    local rival = #defenders == 1 and creature.rival
    if #defenders == 0 then
      table.insert(unable, creature)
    elseif rival then
      by_rival[rival] = by_rival[rival] or {}
      table.insert(by_rival[rival], new_candidate(creature, defenders))
    else
      table.insert(free, new_candidate(creature, defenders))
    end
  end

  local fronts, attacked = {}, {}
  if next(by_rival) then
    fronts = list.map(bot.opponents, function(rival)
      return by_rival[rival] and new_front(game, bot, { rival }, by_rival[rival], attacked)
    end)
  end
  if #free > 0 then
    table.insert(fronts, new_front(game, bot, seat.opponents_by_life(bot), free, attacked))
  end
  return fronts, unable
end

---The player with the lowest life, or in a tie the last of them.
---@param front Front
---@return Player
function Front.lowest(front)
  return front.players[#front.players]
end

---The players that a creature may attack and the bot can pay to attack, the highest life first.
---@param front Front
---@param candidate Candidate
---@return Player[]
function Front.choices(front, candidate)
  local defenders = front.taxed and tax.affordable(front.bot, candidate.creature) or candidate.defenders
  if #defenders == #front.players then
    return front.players
  end
  return list.filter(front.players, function(player)
    return list.has(defenders, player)
  end)
end

---@param front Front
---@param candidate Candidate
---@param player Player
---@return boolean
function Front.may_attack(front, candidate, player)
  return list.has(Front.choices(front, candidate), player)
end

---A player's blockers for a creature.
---@param candidate Candidate
---@param player Player
---@return Object[]
function Front.blockers(candidate, player)
  local known = candidate.blockers
  known[player] = known[player] or player:blockers_for(candidate.creature)
  return known[player]
end

---Attacks, and pays any tax.
---@param front Front
---@param candidate Candidate
---@param player Player
---@param id string
---@param why Explanation
function Front.attack(front, candidate, player, id, why)
  front.game:attack(candidate.creature, player, id, why)
  candidate.sent, front.attacked[player] = true, true
  if front.taxed then
    tax.pay(front.game, front.bot, player)
  end
end

return Front
