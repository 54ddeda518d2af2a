-- Aiming at the bot's own things, of which it takes the least.

local list = require "scripts.list"
local wanted = require "scripts.targeting.wanted"
local worth = require "scripts.judgement.worth"

local own = {}

---The creatures that are safe to copy. Counters are not copied, so a copy of one that lives by them would die.
---@param creatures Object[]
---@return Object[]
function own.models(creatures)
  return list.filter(creatures, function(creature)
    return creature.toughness > creature:counters("+1/+1")
  end)
end

---The bot's legal targets, oldest first. An original stands for its copies, so that what it gets reaches them all;
---but a copy's own ability helps only that copy.
---@param situation Situation
---@return Object[]
local function legal_targets(situation)
  local bot, this = situation.bot, situation.this
  local objects = list.filter(wanted.objects(situation.game, bot, this, situation.rule), function(object)
    return object.controller == bot
  end)
  if this.original then
    return list.has(objects, this) and { this } or {}
  end
  local targets, seen = {}, {}
  for _, object in ipairs(objects) do
    local original = object.original
    local target = original and original.controller == bot and original or object
    if not seen[target] then
      seen[target] = true
      table.insert(targets, target)
    end
  end
  return list.ascending(targets, "age")
end

---Whether a creature could attack this turn, once it has the boon.
---@param situation Situation
---@param creature Object
---@return boolean
local function could_attack(situation, creature)
  local game, gets_haste = situation.game, list.has(wanted.gift(situation.ability), "haste")
  return #game.attackers == 0 and worth.could_attack(game, creature, gets_haste)
end

---As many as it takes, the least first: creatures by visible power, and anything else by mana value.
---@param rule TargetRule
---@param objects Object[]
---@return Object[]
local function least_of(rule, objects)
  local order = wanted.is_creature(rule) and list.ascending(objects, "visible_power", "mana_value")
    or list.ascending(objects, "mana_value", "visible_power")
  return list.first(order, rule.count --[[@as integer?]] or 1)
end

---Where a boon goes. A creature must lack it, and then be able to attack this turn.
---@param situation Situation
---@return Target[]
function own.useful(situation)
  if wanted.may_be_player(situation.rule) then
    return { situation.bot }
  end
  local useful = list.filter(legal_targets(situation), function(object)
    return not object:is("creature")
      or (could_attack(situation, object) and not wanted.is_redundant(situation.ability, object))
  end)
  return least_of(situation.rule, useful)
end

---What it takes when it must target something of its own.
---@param situation Situation
---@return Target[]
function own.least(situation)
  if wanted.may_be_player(situation.rule) then
    return { situation.bot }
  end
  return least_of(situation.rule, legal_targets(situation))
end

return own
