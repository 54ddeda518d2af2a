-- When Yurlok attacks, when the bot uses its mana ability, and what it spends that mana on.

local list = require "scripts.list"
local say = require "scripts.say"

local yurlok = {}

local MANA = 3
local CROWD = 3

option "yurlok_taps" {
  help = "Yurlok must tap for its ability. If not, it may use it once a turn even while tapped.",
  default = true,
}

option "yurlok_burns_bot" {
  help = "The bot loses the Yurlok mana that it cannot spend, and that much life.",
  default = false,
}

---@param ability ActivatedAbility
---@return boolean
local function is_open(ability)
  return ability.by ~= "controller"
end

---@param permanent Object
---@return Object[]
local function bodies(permanent)
  return permanent.inert and permanent.copies or { permanent }
end

---@param permanent Object
---@return boolean
local function is_attacking(permanent)
  return list.find(bodies(permanent.original or permanent), function(body)
    return body.attacking
  end) ~= nil
end

---@type AttackRule
function yurlok.attack(game, this, choices)
  local others = #list.filter(game.attackers, function(attacker)
    return attacker.attacking == (this.rival or attacker.attacking)
  end)
  if others >= CROWD then
    return nil, nil, ("%d other creatures already attack."):format(others)
  end
  local idle = list.find(this.controller.permanents, function(permanent)
    return list.find(permanent.abilities, is_open) and not is_attacking(permanent)
  end)
  if idle then
    return nil, nil, ("%s has an ability for any player, and is not attacking."):format(idle.name)
  end
  local player = list.find(choices, function(player)
    return #player:blockers_for(this) == 0
  end)
  if not player then
    return nil,
      nil,
      ("It never attacks into a blocker, and finds one at %s."):format(say.all(choices, say.player))
  end
  return player, "open", ("%s has no blockers for it."):format(say.player(player))
end

---@param game Game
---@param this Object
---@param why Explanation
---@return boolean activated
local function activate(game, this, why)
  local bot = this.controller
  local taps = bot.rules.yurlok_taps
  local body = list.find(bodies(this), function(body)
    return body.controller == bot
      and body.script == this.script
      and not body:has("cant-activate")
      and not (taps and (body.tapped or body.sick))
  end)
  if not body or game:recall(this, "activated in turn") == game.turn then
    return false
  end
  game:remember(this, "activated in turn", game.turn)
  game:explain(bot, "yurlok", why)
  game:activate(bot, body, "scorch", { pay = "free", untapped = not taps })
  return true
end

---A way to spend mana: an ability of one permanent, and how often it is to be activated.
---@class Outlet
---@field permanent Object
---@field ability ActivatedAbility
---@field times integer

---The abilities of these permanents that the bot can pay for with mana alone, oldest first.
---@param permanents Object[]
---@param wanted fun(hints: Hints): any
---@return Outlet[]
local function outlets(permanents, wanted)
  local found = {}
  for _, permanent in ipairs(permanents) do
    local ability = not permanent:has("cant-activate")
      and list.find(permanent.abilities, function(ability)
        local plain = not (ability.during or ability.also or ability.allowed or ability.target or ability.tap)
        local affordable = ability.price > 0
          and ability.price <= MANA
          and permanent.controller:can_pay(ability.cost)
        return (ability.by == "anyone" or ability.by == "controller")
          and plain
          and wanted(ability.hints)
          and affordable
      end)
    found[#found + 1] = ability and { permanent = permanent, ability = ability, times = 0 } or nil
  end
  return found
end

---@param game Game
---@param bot Player
---@param planned Outlet[]
local function spend(game, bot, planned)
  local left = MANA
  for _, outlet in ipairs(planned) do
    if outlet.times > 0 then
      game:activate(bot, outlet.permanent, outlet.ability.id, { times = outlet.times })
      left = left - outlet.times * outlet.ability.price
    end
  end
  if bot.rules.yurlok_burns_bot then
    game:lose_mana(bot, left)
  end
end

---The fights that more pumping would win, each with the fewest pumps that do it.
---@param pumps Outlet[]
---@param mana integer
---@return { pump: Outlet, foe: Object, more: integer }[]
local function winnable(pumps, mana)
  local fights, beaten = {}, {}
  for _, pump in ipairs(pumps) do
    local fighter, hints = pump.permanent, pump.ability.hints
    for _, foe in ipairs(fighter.attacking and fighter.blockers or { fighter.blocking }) do
      for more = 0, math.floor(mana / pump.ability.price) do
        local times = pump.times + more
        if fighter:defeats(foe, times * hints.power, times * (hints.toughness or 0)) then
          fights[#fights + 1] = more > 0 and { pump = pump, foe = foe, more = more } or nil
          beaten[foe] = beaten[foe] or more == 0
          break
        end
      end
    end
  end
  return list.filter(fights, function(fight)
    return not beaten[fight.foe]
      and not list.find(fight.foe.blockers, function(ally)
        return ally:defeats(fight.foe)
      end)
  end)
end

---@param measure string
---@return fun(fight: { foe: Object }): number
local function of_foe(measure)
  return function(fight)
    return fight.foe[measure]
  end
end

---@param game Game
---@param bot Player
---@param fighters Object[]
local function pump_fighters(game, bot, fighters)
  local pumps = outlets(fighters, function(hints)
    return (hints.power or 0) > 0
  end)
  local mana, last = MANA, nil
  local fights = winnable(pumps, mana)
  while #fights > 0 do
    local best = list.greatest(fights, of_foe("mana_value"), of_foe("power"), of_foe("toughness"))
    local foe = best[#best > 1 and game:roll(#best) or 1].foe
    local fight = list.least(
      list.filter(best, function(fight)
        return fight.foe == foe
      end),
      function(fight)
        return fight.more * fight.pump.ability.price
      end
    )[1]
    last = fight.pump
    last.times, mana = last.times + fight.more, mana - fight.more * last.ability.price
    game:explain(bot, "yurlok", function()
      return ("%s lets %s defeat %s."):format(
        say.count(fight.more, "pump"),
        fight.pump.permanent.label,
        say.creature(foe)
      )
    end)
    fights = winnable(pumps, mana)
  end
  last = last or list.greatest(pumps, function(pump)
    return pump.permanent.visible_power
  end)[1]
  if last then
    last.times = last.times + math.floor(mana / last.ability.price)
  end
  spend(game, bot, pumps)
end

---Activates it if a fighter of the bot's has an ability that people could resize it with in this step.
---@param game Game
---@param this Object
function yurlok.in_combat(game, this)
  local bot, step = this.controller, game.step
  if not bot.bot or #game.attackers == 0 then
    return
  end
  local fighters = list.filter(bot.creatures, function(creature)
    return creature.attacking or creature.blocking
  end)
  local resizable = list.find(fighters, function(fighter)
    return list.find(fighter.abilities, function(ability)
      return is_open(ability) and ability.hints.resizes and (ability.during or "declare blockers") == step
    end)
  end)
  if
    resizable
    and activate(
      game,
      this,
      ("%s is in combat, and anyone may resize it: all get %d mana."):format(resizable.label, MANA)
    )
  then
    pump_fighters(game, bot, fighters)
  elseif step == "declare blockers" and game.active ~= bot then
    game:remember(bot, "Yurlok watches blocks in turn", game.turn)
  end
end

-- The table may replace a block after Yurlok has looked at them.
on("blocks", function(game, blocker)
  local bot = blocker.controller
  if game:recall(bot, "Yurlok watches blocks in turn") == game.turn then
    for _, permanent in ipairs(bot.permanents) do
      if permanent.name == "Yurlok of Scorch Thrash" then
        yurlok.in_combat(game, permanent.original or permanent)
      end
    end
  end
end)

---Activates it at the last moment, if it has gone unused since the bot's last turn began.
---@param game Game
---@param this Object
---@param event GameEvent
function yurlok.before_own_turn(game, this, event)
  local bot = this.controller
  local unused = bot.bot
    and event.player.opponents[1] == bot
    and (game:recall(this, "activated in turn") or 0) < bot.last_turn
  if
    unused
    and activate(game, this, ("%s has not been used since the bot's last turn began."):format(this.name))
  then
    local mana = MANA
    local lasting = outlets(bot.permanents, function(hints)
      return hints.adds_counter
    end)
    for _, outlet in ipairs(lasting) do
      outlet.times, mana = math.floor(mana / outlet.ability.price), mana % outlet.ability.price
    end
    spend(game, bot, lasting)
  end
end

return yurlok
