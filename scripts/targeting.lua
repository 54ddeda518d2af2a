-- What the bot aims at. People who activate an ability are asked instead.

local ask = require "scripts.targeting.ask"
local harm = require "scripts.targeting.harm"
local list = require "scripts.list"
local own = require "scripts.targeting.own"
local say = require "scripts.say"
local seat = require "scripts.seat"
local spells = require "scripts.judgement.spells"
local targets_of_words = require "scripts.judgement.targets"
local wanted = require "scripts.targeting.wanted"

local targeting = {}

---One choice of targets, as a card's own `pick` sees it.
---@class Aim
---@field game Game
---@field this Object The spell, or the source of the ability.
---@field event GameEvent What set it off, or its casting or activation.
---@field players Player[] The opponents that it may touch, the highest life first.
---@field among fun(player: Player, filter?: Filter): Object[] That player's valid targets, oldest first.
---@field hand_over fun(what: string) Has the table find the target and carry out the ability.

---A spell or ability of the bot's that needs targets.
---@class Situation
---@field game Game
---@field bot Player
---@field this Object
---@field ability Ability
---@field rule TargetRule
---@field event GameEvent
---@field funds integer What is left to pay for ward.

---The greatest visible power, then the highest mana value.
---@param objects Object[]
---@return Object?
function targeting.strongest(objects)
  return list.greatest(objects, "visible_power", "mana_value")[1]
end

---The highest mana value, then the greatest visible power.
---@param objects Object[]
---@return Object?
function targeting.dearest(objects)
  return list.greatest(objects, "mana_value", "visible_power")[1]
end

---Whether all of a player's permanents, and their mana values, are known to the game.
---@param game Game
---@param player Player
---@return boolean
function targeting.is_known(game, player)
  return game.boards_known or player.bot
end

---The dearest thing of the player at this place in `aim.players`, in words for the table.
---@param aim Aim
---@param rule TargetRule
---@param place integer
---@return string
local function dearest_in_words(aim, rule, place)
  local others = { table.unpack(aim.players, place + 1) }
  local otherwise = #others > 0 and (" (if none, try %s)"):format(say.all(others, say.player)) or ""
  local noun = wanted.noun(rule) or "permanent"
  return ("%s's %s with the highest mana value%s"):format(aim.players[place].name, noun, otherwise)
end

---The rule for whatever has no rule of its own: of the highest life that has a valid target, the strongest
---creature, or the dearest of anything else.
---@param aim Aim
---@param rule TargetRule
---@return Target[]
function targeting.usual_pick(aim, rule)
  if wanted.may_be_player(rule) then
    return { aim.players[1] }
  end
  local picks, count, wants_creature = {}, rule.count or 1, wanted.is_creature(rule)
  local best = wants_creature and targeting.strongest or targeting.dearest
  for place, player in ipairs(aim.players) do
    if #picks == count then
      break
    elseif not wants_creature and not targeting.is_known(aim.game, player) then
      aim.hand_over(dearest_in_words(aim, rule, place))
      break
    end
    local left = aim.among(player)
    while #left > 0 and #picks < count do
      table.insert(picks, best(left))
      left = list.without(left, picks[#picks])
    end
  end
  return picks
end

---@param game Game
---@param bot Player
---@param this Object
---@param ability Ability
---@param event GameEvent
---@param price integer What has yet to be paid for it.
---@return Situation
local function situation_of(game, bot, this, ability, event, price)
  return {
    game = game,
    bot = bot,
    this = this,
    ability = ability,
    rule = ability.target,
    event = event,
    funds = math.max(0, seat.funds(bot) - price),
  }
end

---The targets that are worth aiming at, and what the table is to find.
---@param situation Situation
---@return Target[] targets
---@return string[] instructions
local function useful_targets(situation)
  local rule = situation.rule
  if rule.boon and not rule.pick then
    return own.useful(situation), {}
  end
  return harm.useful(situation, rule.pick or targeting.usual_pick)
end

---When none is useful but there must be one: an opponent's on which it would fail, or else the bot's own.
---@param situation Situation
---@return Target[]
local function forced_targets(situation)
  local rule = situation.rule
  local in_vain = rule.boon and {} or harm.in_vain(situation, rule.pick or targeting.usual_pick)
  if #in_vain > 0 or rule.pick or rule.that_player then
    return in_vain
  end
  return own.least(situation)
end

---Whether a spell or ability has no target to choose, or a useful one once `price` is paid.
---@param game Game
---@param bot Player
---@param this Object
---@param ability Ability?
---@param price integer
---@return boolean
function targeting.is_useful(game, bot, this, ability, price)
  if ability and ability == this.script and spells.is_weighed(this) and not ability.target then
    return spells.is_useful(game, bot, this, { price = price, x = this.x_count > 0 and 1 or 0 })
  elseif not (ability and ability.target) then
    return true
  end
  local event = { player = bot, amount = 0 }
  local targets, instructions = useful_targets(situation_of(game, bot, this, ability, event, price))
  return #targets + #instructions > 0
end

---`Ann (40)`, or `Bear (visible power 2, mana value 2) of Ann (40)`.
---@param target Target
---@return string
local function describe(target)
  if target.is_player then
    return say.player(target --[[@as Player]])
  end
  ---@cast target Object
  if target.zone ~= "battlefield" and target.zone ~= "stack" then
    return ("%s in the %s of %s"):format(target.label, target.zone, target.owner.name)
  end
  local power = target:is("creature") and ("visible power %d, "):format(target.visible_power) or ""
  local controller = say.player(target.controller)
  return ("%s (%smana value %d) of %s"):format(target.label, power, target.mana_value, controller)
end

---@param situation Situation
---@return Target[] targets
---@return string[] instructions
local function bots_targets(situation)
  if situation.ability.effect then
    return targets_of_words.pick(
      situation.game,
      situation.this,
      situation.ability --[[@as SlotAbility]],
      situation.event
    ),
      {}
  end
  local targets, instructions = useful_targets(situation)
  if #targets + #instructions == 0 and not situation.rule.optional then
    targets = forced_targets(situation)
  end
  return targets, instructions
end

policy("targets", function(game, player, this, ability, event)
  if not player.bot then
    return ask.targets(game, player, this, assert(ability.target), event)
  end
  local targets, instructions = bots_targets(situation_of(game, player, this, ability, event, 0))
  if #targets > 0 then
    game:explain(player, "target", function()
      return ("%s targets %s."):format(this.label, say.all(targets, describe))
    end)
  end
  for _, instruction in ipairs(instructions) do
    game:instruct(instruction)
  end
  return targets
end)

return targeting
