-- Aiming at opponents: which of their things are valid targets for a `pick` to choose among.

local list = require "scripts.list"
local seat = require "scripts.seat"
local wanted = require "scripts.targeting.wanted"
local ward = require "scripts.targeting.ward"

local harm = {}

---@alias Pick fun(aim: Aim, rule: TargetRule): Target[]?

---Whether the ability would visibly fail on an object.
---@param situation Situation
---@param object Object
---@return boolean?
local function would_fail(situation, object)
  return ward.is_too_dear(situation.bot, object, situation.funds)
    or wanted.is_redundant(situation.ability, object)
    or (situation.ability.hints.destroys and object:survives())
end

---The first target whose ward is one too many to pay, which would counter the whole ability.
---@param situation Situation
---@param targets Target[]
---@return Target?
local function first_unpaid(situation, targets)
  local funds = situation.funds
  return list.find(targets, function(target)
    funds = funds - ward.price(situation.bot, target)
    return funds < 0
  end)
end

---A linked copy touches only its rival, and some triggers only the player in their event.
---@param situation Situation
---@return Player[]
local function players_in_reach(situation)
  local rival, only_that_player = situation.this.rival, situation.rule.that_player
  return list.filter(seat.opponents_by_life(situation.bot), function(player)
    return (not rival or player == rival) and (not only_that_player or player == situation.event.player)
  end)
end

---Lets `pick` choose among the legal targets that pass a test.
---@param situation Situation
---@param pick Pick
---@param is_valid fun(object: Object): boolean
---@return Target[] targets
---@return string[] instructions
local function choose(situation, pick, is_valid)
  local game, this, ability = situation.game, situation.this, situation.ability
  local legal, instructions = nil, {}

  ---@type Aim
  local aim = {
    game = game,
    this = this,
    event = situation.event,
    players = players_in_reach(situation),
    among = function(player, filter)
      if not legal then
        game:check_boards()
        legal = wanted.objects(game, situation.bot, this, situation.rule)
      end
      return list.filter(legal, function(object)
        return object.controller == player
          and (not filter or object:matches(filter, this))
          and is_valid(object)
      end)
    end,
    hand_over = function(what)
      local verb = ability.hints.verb
      local instruction = verb and ("%s %s."):format(verb, what)
        or ("The target is %s. %s"):format(what, ability.text)
      table.insert(instructions, instruction)
    end,
  }
  return pick(aim, situation.rule) or {}, instructions
end

---The targets on which it would not visibly fail. If their wards add up to too much, it picks again without the last.
---@param situation Situation
---@param pick Pick
---@return Target[] targets
---@return string[] instructions What the table is to find, where the game cannot.
function harm.useful(situation, pick)
  local too_dear = {}
  while true do
    local targets, instructions = choose(situation, pick, function(object)
      return not too_dear[object] and not would_fail(situation, object)
    end)
    local unpaid = first_unpaid(situation, targets)
    if not unpaid or too_dear[unpaid] then
      return targets, instructions
    end
    too_dear[unpaid] = true
  end
end

---The targets that it would pick if failing did not matter.
---@param situation Situation
---@param pick Pick
---@return Target[]
function harm.in_vain(situation, pick)
  return (choose(situation, pick, function()
    return true
  end))
end

return harm
