-- Modes and targets for an effect that is made of words: the house rule, among those on which it works.

local Ledger = require "scripts.judgement.ledger"
local Scope = require "scripts.words.scope"
local ask = require "scripts.targeting.ask"
local division = require "scripts.judgement.division"
local linked = require "scripts.linked"
local list = require "scripts.list"
local seat = require "scripts.seat"
local ward = require "scripts.targeting.ward"
local surcharges = require "scripts.judgement.surcharges"
local unable = require "scripts.attack.unable"
local unreported = require "scripts.judgement.unreported"
local word = require "scripts.words.word"

local targets = {}

---One target slot, as the `targets` policy is shown it.
---@class SlotAbility: Ability
---@field target TargetRule
---@field effect Effect
---@field slot integer Its place.
---@field slots SlotAbility[]|{ plan: Outline } All of them.
---@field harms boolean? The word that it stands in removes what it targets.
---@field written Word Its use of `target`.

---A target, and what aiming at it would come to.
---@class Trial
---@field target Target
---@field gain number? By what is done to the target itself, if anything is.
---@field total number
---@field is_boon boolean?

---The most candidates that are weighed for one slot, and the most for which later slots are tried too.
local WEIGHED, COMPLETED = 60, 8

---@param scope Scope
---@param amount any
---@return integer
local function count_of(scope, amount)
  return type(amount) == "function" and amount(scope.game, scope.this, scope.event)
    or Scope.number(scope, amount)
end

---@param scope Scope
---@param place integer
---@param chosen Target[]
---@return Scope
local function aimed(scope, place, chosen)
  local slots = list.copy(scope.slots)
  for earlier = #slots + 1, place - 1 do
    slots[earlier] = {}
  end
  slots[place] = chosen
  return word.with(scope, { slots = slots, event = word.with(scope.event, { slots = slots }) })
end

---The legal targets that it can pay for. An original stands for its copies, and a copy touches only its rival.
---@param scope Scope
---@param slot SlotAbility
---@return Target[]
local function candidates(scope, slot)
  local bot, this, rule = scope.you, scope.this, slot.target
  local taken = list.copy(scope.event.paid or {})
  for earlier = 1, rule.apart and slot.slot - 1 or 0 do
    taken = list.join(taken, scope.slots[earlier] or {})
  end
  -- A copy leaves to the original what that is about to remove.
  for _, spell in ipairs(this.token and this.zone == "stack" and slot.harms and scope.game.spells or {}) do
    taken = list.join(taken, spell.targets)
  end
  local legal = list.map(scope.game:targets(rule, this, bot), function(target)
    local side = target.is_player and target or target.controller
    local is_barred = side ~= bot
      and (this.rival and side ~= this.rival or ward.is_too_dear(bot, target, scope.spare or seat.funds(bot)))
    local whole = side == bot and not target.is_player and not this.original and target.original or target
    local fits = not rule.test or rule.test(scope.game, this, scope.event, target)
    return fits and not is_barred and not list.has(taken, whole) and whole or nil
  end)
  return this.original and legal or list.once(legal)
end

---Opponents' things first, by the house rule: the highest life, then the strongest creature or the dearest of anything else.
---@param bot Player
---@param rule TargetRule
---@param options Target[]
---@return Target[]
local function by_house_rule(bot, rule, options)
  local rank = { [bot] = math.huge }
  for place, opponent in ipairs(seat.opponents_by_life(bot)) do
    rank[opponent] = place
  end
  local wants_creature = rule.what == "any"
    or type(rule.what) == "table" and (rule.what.type or ""):find("creature")
  ---@param field string
  ---@return fun(target: any): number
  local function by(field)
    return function(target)
      return target.is_player and 0 or (target.controller == bot and 1 or -1) * target[field]
    end
  end
  return list.ascending(
    options,
    function(target)
      return rank[target.is_player and target or target.controller] or 0
    end,
    by(wants_creature and "visible_power" or "mana_value"),
    by(wants_creature and "mana_value" or "visible_power")
  )
end

---How soon a useful target is taken. Ties keep the house rule's order.
---@param scope Scope
---@param trial Trial
---@return number
local function urgency(scope, trial)
  local target, gain = trial.target, trial.gain or 0
  if target.is_player then
    return gain >= Ledger.WIN and 3000 or target == scope.you and gain or 0.01
  end
  local is_enemy = target.zone == "battlefield" and target.controller ~= scope.you
  if trial.is_boon and not is_enemy then
    local fights = not unable.is_barred(target --[[@as Object]])
    return 1000 + (fights and gain + target.visible_power / 10 or 0)
  end
  -- Only `best` sets the house rule aside for what is worth most.
  return is_enemy and 2000 + (scope.you.rules.play == "best" and math.min(gain, 500) or 0) or 1 + gain
end

local complete

---@param scope Scope
---@param slot SlotAbility
---@param chosen Target[]
---@param looks_ahead boolean It fills the later slots too.
---@return Ledger
local function try(scope, slot, chosen, looks_ahead)
  local effect = slot.target.mode and word.named(slot.effect, "choose")[1][slot.target.mode] or slot.effect
  local trial = aimed(scope, slot.slot, chosen)
  trial = looks_ahead and complete(trial, slot.slots, slot.slot + 1) or trial
  return Ledger.of(word.with(trial, { takes_every_may = true }), effect)
end

---@param scope Scope
---@param slot SlotAbility
---@param options Target[]
---@param looks_ahead boolean
---@return Trial[]
local function try_each(scope, slot, options, looks_ahead)
  return list.map(options, function(target)
    local ledger = try(scope, slot, { target }, looks_ahead)
    return {
      target = target,
      gain = ledger.by[target],
      total = Ledger.net(ledger),
      is_boon = ledger.boons[target],
    }
  end)
end

---Its choice for one slot.
---@param scope Scope With the earlier slots filled.
---@param slot SlotAbility
---@return Target[] chosen With as many as it must have, if there are that many.
---@return boolean is_useful
function targets.choose(scope, slot)
  local rule = slot.target
  if rule.what ~= "player" and not rule.zone and (rule.what == "any" or rule.what.controller ~= "you") then
    scope.game:check_boards()
  end
  local least, most = count_of(scope, rule.least), count_of(scope, rule.count)
  most = most * math.max(1, #list.filter(scope.modes, function(mode)
    return mode == rule.mode
  end))
  local options =
    list.first(by_house_rule(scope.you, rule, candidates(scope, slot)), math.max(WEIGHED, least))
  local trials = try_each(scope, slot, options, false)
  local is_direct = list.any(trials, function(trial)
    return trial.gain
  end)
  local looks_ahead = not is_direct and slot.slots[slot.slot + 1] ~= nil
  if looks_ahead then
    local strongest = list.descending(options, function(target)
      return target.is_player and 0 or target.visible_power
    end)
    trials = try_each(scope, slot, list.first(strongest, math.max(COMPLETED, least)), true)
  end
  local is_burn = rule.what == "any"
    and scope.this.zone ~= "battlefield"
    and slot.effect == (scope.this.script or {}).effect
  local unaimed = least == 0 and #trials > 0 and Ledger.net(try(scope, slot, {}, looks_ahead))
  local useful = list.filter(trials, function(trial)
    local target = trial.target
    local wastes_burn = is_burn and target.is_player and trial.total < Ledger.WIN / 2
    local helps = (is_direct and trial.gain or not is_direct and trial.total or 0) > 0
    -- A target that it may leave out is judged by the difference that it makes.
    if unaimed and not target.is_player and target.zone == "battlefield" then
      local is_own = target.controller == scope.you
      helps = is_own and (helps or trial.total > unaimed) or helps and (is_direct or trial.total > unaimed)
    end
    return trial.total > -Ledger.WIN and helps and not wastes_burn
  end)
  useful = list.descending(useful, function(trial)
    return is_direct and urgency(scope, trial) or trial.total
  end)
  local chosen = list.first(division.together(scope, slot, useful), most)
  while #chosen > 1 and not surcharges.are_affordable(scope, slot.effect, scope.modes, #chosen) do
    chosen[#chosen] = nil
  end
  ---@param trial Trial
  ---@return integer
  local function is_a_gift_to_itself(trial)
    return trial.is_boon and trial.target.controller == scope.you and 1 or 0
  end
  for _, trial in ipairs(list.descending(trials, "total", is_a_gift_to_itself)) do
    chosen[#chosen + 1] = #chosen < least and not list.has(chosen, trial) and trial or nil
  end
  return list.map(chosen, function(trial)
    return trial.target
  end), #useful > 0
end

---Fills the slots from one place on, as the bot would.
---@param scope Scope
---@param slots SlotAbility[]
---@param from integer
---@return Scope aimed
---@return Prospect outlook
function complete(scope, slots, from)
  local outlook = { has_targets = true }
  for place = from, #slots do
    local slot, chosen = slots[place], {}
    if not slot.target.mode or list.has(scope.modes, slot.target.mode) then
      local is_useful
      chosen, is_useful = targets.choose(scope, slot)
      local is_hoped_for = not is_useful and unreported.may_hold(scope, slot)
      chosen = is_hoped_for and {} or chosen
      outlook.hopes = outlook.hopes or is_hoped_for and slot or nil
      outlook.is_aimed = outlook.is_aimed or count_of(scope, slot.target.least) > 0
      outlook.hits = outlook.hits or is_useful or is_hoped_for
      outlook.has_targets = outlook.has_targets
        and (is_hoped_for or #chosen >= count_of(scope, slot.target.least))
    end
    scope = aimed(scope, place, chosen)
  end
  return scope, outlook
end

---What the bot expects of an ability, once it has chosen as well as it can.
---@class Prospect
---@field has_targets boolean It has all that it needs.
---@field is_aimed boolean? It needs a target.
---@field hits boolean? A target is a useful one.
---@field hopes SlotAbility? It counts on something that people have not reported.
---@field ledger Ledger
---@field value number Less than 0 if it would do harm, and 0 if it would do nothing.

---@param scope Scope
---@param ability table
---@param modes integer[]
---@return Prospect
local function outlook_with(scope, ability, modes)
  local final, outlook = complete(word.with(scope, { modes = modes, slots = {} }), ability.slots, 1)
  local ledger = Ledger.of(final, ability.effect)
  local total = Ledger.net(ledger) + (outlook.hopes and 3 or 0)
  -- Removal is useful whatever it gives in return, unless that is the bot's own permanents.
  local is_sound = outlook.hits
    and not ledger.objection
    and not list.any(scope.you.permanents, function(own)
      return (ledger.by[linked.whole(own)] or 0) < -1
    end)
  local is_idle = outlook.is_aimed
    and not outlook.hits
    and (scope.this.zone ~= "battlefield" or ledger.is_trick)
  outlook.ledger = ledger
  outlook.value = not outlook.has_targets and 0
    or is_sound and math.max(total, 0.1)
    or is_idle and math.min(total, 0)
    or total
  return outlook
end

---The useful modes, the best first, and others only if it must have more.
---@param scope Scope
---@param ability table
---@return integer[]
function targets.modes(scope, ability)
  local modes, trials = ability.modes, {}
  local least, most = modes.least, count_of(scope, modes.most)
  for mode = 1, modes.count do
    local outlook = outlook_with(scope, ability, { mode })
    trials[#trials + 1] = outlook.has_targets
        and { mode = mode, value = outlook.value, is_aimed = outlook.is_aimed }
      or nil
  end
  local chosen = {}
  for _, trial in ipairs(list.descending(trials, "value")) do
    local is_wanted = #chosen < least and not modes.again or (#chosen < most and trial.value > 0)
    local is_affordable =
      surcharges.are_affordable(scope, ability.effect, list.join(chosen, { trial.mode }), 1)
    chosen[#chosen + 1] = is_wanted and is_affordable and trial.mode or nil
  end
  -- A mode with no target is as good the second time.
  local best = modes.again
    and list.greatest(trials, function(trial)
      return trial.value > 0 and not trial.is_aimed and 1 or 0
    end, "value")[1] --[[@as any]]
  while best and #chosen < least do
    chosen[#chosen + 1] = best.mode
  end
  table.sort(chosen)
  -- One mode over and over may do what no single use does, such as put a player out.
  for _, trial in ipairs(modes.again and trials or {}) do
    local alike = list.map(chosen, function()
      return trial.mode
    end)
    if
      not trial.is_aimed
      and outlook_with(scope, ability, alike).value
        > outlook_with(scope, ability, chosen).value + Ledger.WIN / 2
    then
      chosen = alike
    end
  end
  return chosen
end

---@param scope Scope
---@param ability table A declaration that has an `effect`.
---@return Prospect
function targets.outlook(scope, ability)
  scope = word.with(scope, { plan = ability.slots.plan })
  local modes = ability.modes and targets.modes(scope, ability) or {}
  local outlook = outlook_with(scope, ability, modes)
  outlook.value = ability.modes and #modes < ability.modes.least and 0 or outlook.value
  return outlook
end

---The bot's targets for a slot of what it has cast, activated or triggered.
---@param game Game
---@param this Object
---@param slot SlotAbility
---@param event GameEvent
---@return Target[]
function targets.pick(game, this, slot, event)
  local scope = Scope.new(game, this, event, slot.slots.plan)
  local chosen, is_useful = targets.choose(scope, slot)
  if not is_useful and this.token and this.zone == "stack" and not this.cast_from then
    -- A copy may keep the targets that it has.
    return {}
  end
  return unreported.complete(scope, slot, chosen, is_useful)
end

---@param ability table
policy("modes", function(game, player, this, ability, event)
  if player.bot then
    return targets.modes(Scope.new(game, this, event, ability.slots.plan), ability)
  end
  return ask.modes(game, player, ability)
end)

return targets
