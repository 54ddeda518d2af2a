-- What the bot does with its share of Yurlok's mana.

local activation = require "scripts.activation"
local list = require "scripts.list"
local say = require "scripts.say"

local spend = {}

---What everyone gains. The bot spends no more than this.
spend.MANA = 3

---A way to spend mana: an ability of one permanent, and how often it is to be activated.
---@class Outlet
---@field permanent Object
---@field ability ActivatedAbility
---@field times integer

---Further uses of a pump, with which its creature would defeat a foe.
---@class Win
---@field pump Outlet
---@field foe Object
---@field times integer
---@field price integer

---@param bot Player
---@param ability ActivatedAbility
---@return boolean
local function is_usable(bot, ability)
  return (ability.by == "anyone" or ability.by == "controller")
    and not (ability.during or ability.allowed or ability.target)
    and activation.costs_only_mana(ability)
    and ability.price <= spend.MANA
    and bot:can_pay(ability.cost)
end

---For each of these permanents, the first ability that is wanted and that the mana could pay for.
---@param bot Player
---@param permanents Object[]
---@param is_wanted fun(hints: Hints): any
---@return Outlet[]
local function outlets(bot, permanents, is_wanted)
  return list.map(permanents, function(permanent)
    local ability = list.find(permanent.abilities, function(ability)
      return is_wanted(ability.hints) and is_usable(bot, ability) and not permanent:has("cant-activate")
    end)
    return ability and { permanent = permanent, ability = ability, times = 0 }
  end)
end

---Makes the planned activations, as far as the colours of the mana allow.
---@param game Game
---@param bot Player
---@param planned Outlet[]
local function carry_out(game, bot, planned)
  local left = spend.MANA
  for _, outlet in ipairs(planned) do
    local times = activation.affordable(bot, outlet.ability, outlet.times)
    if times > 0 then
      game:activate(bot, outlet.permanent, outlet.ability.id, { times = times })
      left = left - times * outlet.ability.price
    end
  end
  if bot.rules.yurlok_burns_bot then
    game:lose_mana(bot, left)
  end
end

---@param fighter Object
---@return Object[]
local function foes_of(fighter)
  return fighter.attacking and fighter.blockers or { fighter.blocking }
end

---Whether a pump's creature fights a foe and defeats it, after the planned uses and some more.
---@param pump Outlet
---@param foe Object
---@param more integer
---@return boolean
local function defeats(pump, foe, more)
  local hints, times = pump.ability.hints, pump.times + more
  return list.has(foes_of(pump.permanent), foe)
    and pump.permanent:defeats(foe, times * hints.power, times * (hints.toughness or 0))
end

---Whether one of the bot's fighters defeats a foe with no further pumping.
---@param pumps Outlet[]
---@param foe Object
---@return boolean
local function is_beaten(pumps, foe)
  local by_a_blocker = list.any(foe.blockers, function(blocker)
    return blocker:defeats(foe)
  end)
  return by_a_blocker or list.any(pumps, function(pump)
    return defeats(pump, foe, 0)
  end)
end

---The least that this mana could do to defeat a foe.
---@param pumps Outlet[]
---@param foe Object
---@param mana integer
---@return Win?
local function cheapest_win(pumps, foe, mana)
  local wins = list.map(pumps, function(pump)
    for times = 1, math.floor(mana / pump.ability.price) do
      if defeats(pump, foe, times) then
        return { pump = pump, foe = foe, times = times, price = times * pump.ability.price }
      end
    end
  end)
  return list.least(wins, "price")[1]
end

---Of the foes that it does not defeat yet but could: the highest mana value, then power, then toughness, then at random.
---@param game Game
---@param pumps Outlet[]
---@param mana integer
---@return Win?
local function best_win(game, pumps, mana)
  local foes, wins = {}, {}
  for _, pump in ipairs(pumps) do
    for _, foe in ipairs(foes_of(pump.permanent)) do
      if not wins[foe] and not is_beaten(pumps, foe) then
        wins[foe] = cheapest_win(pumps, foe, mana)
        foes[#foes + 1] = wins[foe] and foe
      end
    end
  end
  local best = list.greatest(foes, "mana_value", "power", "toughness")
  return wins[best[#best > 1 and game:roll(#best) or 1]]
end

---In combat it wins what fights it can. The rest goes to the last creature that it pumped, or else to the strongest.
---@param game Game
---@param bot Player
---@param fighters Object[]
function spend.on_fighters(game, bot, fighters)
  local pumps = outlets(bot, fighters, function(hints)
    return (hints.power or 0) > 0
  end)
  local mana = spend.MANA
  local favourite = list.greatest(pumps, function(pump)
    return pump.permanent.visible_power
  end)[1]
  local win = best_win(game, pumps, mana)
  while win do
    favourite, mana = win.pump, mana - win.price
    favourite.times = favourite.times + win.times
    local pumping = say.count(win.times, "pump")
    local why = ("With %s, %s defeats %s."):format(pumping, favourite.permanent.label, say.creature(win.foe))
    game:explain(bot, "yurlok", why)
    win = best_win(game, pumps, mana)
  end
  if favourite then
    favourite.times = favourite.times + math.floor(mana / favourite.ability.price)
  end
  carry_out(game, bot, pumps)
end

---In the end step it buys counters for its permanents, the oldest first.
---@param game Game
---@param bot Player
function spend.on_counters(game, bot)
  local lasting = outlets(bot, bot.permanents, function(hints)
    return hints.adds_counter
  end)
  local mana = spend.MANA
  for _, outlet in ipairs(lasting) do
    outlet.times, mana = math.floor(mana / outlet.ability.price), mana % outlet.ability.price
  end
  carry_out(game, bot, lasting)
end

return spend
