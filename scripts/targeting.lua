-- What the bot aims at. People who activate an ability are asked instead.

local list = require "scripts.list"
local say = require "scripts.say"
local seat = require "scripts.seat"

local targeting = {}

local DAMAGEABLE = { any_type = "creature planeswalker battle" }

---One choice of targets, as a card's own `pick` sees it.
---@class Aim
---@field game Game
---@field this Object The spell, or the source of the ability.
---@field event GameEvent
---@field players Player[] The opponents that it may touch, the highest life first.
---@field among fun(player: Player, filter?: Filter): Object[] That player's valid targets, oldest first.
---@field hand_over fun(what: string) Has the table find the target and carry out the ability.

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

---@param object Object
---@param keywords string[]
---@return boolean
local function lacks_any(object, keywords)
  return list.find(keywords, function(keyword)
    return not object:has(keyword)
  end) ~= nil
end

---@param rule TargetRule
---@return boolean
local function wants_creature(rule)
  local what = rule.what
  return type(what) == "table" and (what.type or ""):find("creature", 1, true) ~= nil
end

---@param game Game
---@param this Object
---@param by Player
---@param rule TargetRule
---@return Object[]
local function legal(game, this, by, rule)
  local filter = rule.what == "any" and DAMAGEABLE or rule.what --[[@as Filter]]
  if rule.graveyard then
    local cards = {}
    for _, player in ipairs(game.players) do
      cards = list.join(cards, player.graveyard)
    end
    return list.filter(cards, function(card)
      return card:matches(filter, this)
    end)
  end
  return list.filter(game:find(filter, this), function(object)
    return this:can_target(object, by)
  end)
end

---The rule for whatever has no rule of its own.
---@param aim Aim
---@param rule TargetRule
---@return (Object|Player)[]
function targeting.usual_pick(aim, rule)
  if type(rule.what) == "string" then
    return { aim.players[1] }
  end
  local picks, best = {}, wants_creature(rule) and targeting.strongest or targeting.dearest
  for place, player in ipairs(aim.players) do
    if not wants_creature(rule) and not targeting.is_known(aim.game, player) then
      local others = { table.unpack(aim.players, place + 1) }
      local otherwise = #others > 0 and (" (if none, try %s)"):format(say.all(others, say.player)) or ""
      aim.hand_over(
        ("%s's %s with the highest mana value%s"):format(player.name, rule.noun or "permanent", otherwise)
      )
      break
    end
    local left = aim.among(player)
    while #left > 0 and #picks < (rule.count or 1) do
      picks[#picks + 1] = best(left)
      left = list.without(left, picks[#picks])
    end
  end
  return picks
end

---@class Situation
---@field game Game
---@field bot Player
---@field this Object
---@field ability Ability
---@field event GameEvent
---@field funds integer What is left to pay for ward.

---What it costs the bot to target something. Ward asks nothing of its own controller (CR 702.21a).
---@param bot Player
---@param target Object|Player
---@return integer
local function ward(bot, target)
  return (target.is_player or target.controller == bot) and 0 or target.ward
end

---The first of these targets whose ward is one too many to pay, which would counter the whole ability.
---@param bot Player
---@param targets (Object|Player)[]
---@param funds integer
---@return (Object|Player)?
local function first_unpaid(bot, targets, funds)
  return list.find(targets, function(target)
    funds = funds - ward(bot, target)
    return funds < 0
  end)
end

---@param situation Situation
---@param even_in_vain boolean Whether a target on which the ability would visibly fail will do.
---@return (Object|Player)[] targets
---@return string[] handed_over
local function pick_harm(situation, even_in_vain)
  local game, bot, this, event = situation.game, situation.bot, situation.this, situation.event
  local rule, hints = assert(situation.ability.target), assert(situation.ability.hints)
  local handed_over, too_dear = {}, {}

  ---@param object Object
  ---@return boolean
  local function would_fail(object)
    local regenerates = object:has("regenerates") and not object:has("cant-regenerate")
    return ward(bot, object) > situation.funds
      or too_dear[object]
      or (rule.gives and not lacks_any(object, rule.gives))
      or (hints.destroys == true and (object:has("indestructible") or regenerates))
  end

  ---@type Aim
  local aim = {
    game = game,
    this = this,
    event = event,
    players = list.filter(seat.opponents_by_life(bot), function(player)
      return (this.rival or player) == player and (not rule.that_player or player == event.player)
    end),
    among = function(player, filter)
      game:check_boards()
      return list.filter(legal(game, this, bot, rule), function(object)
        return object.controller == player
          and (not filter or object:matches(filter, this))
          and (even_in_vain or not would_fail(object))
      end)
    end,
    hand_over = function(what)
      handed_over[#handed_over + 1] = hints.verb and ("%s %s."):format(hints.verb, what)
        or ("The target is %s. %s"):format(what, situation.ability.text)
    end,
  }
  while true do
    local picks = (rule.pick or targeting.usual_pick)(aim, rule) or {}
    local unpaid = not even_in_vain and first_unpaid(bot, picks, situation.funds)
    if not unpaid or too_dear[unpaid] then
      return picks, handed_over
    end
    handed_over, too_dear[unpaid] = {}, true
  end
end

---The bot's own legal targets. An original stands for its copies, so that what it gets reaches them all.
---@param situation Situation
---@return Object[]
local function own_targets(situation)
  local this, bot, own, seen = situation.this, situation.bot, {}, {}
  for _, object in ipairs(legal(situation.game, this, bot, assert(situation.ability.target))) do
    local original = not this.original and object.original
    local whole = original and original.controller == bot and original or object
    if object.controller == bot and not seen[whole] and (not this.original or object == this) then
      own[#own + 1], seen[whole] = whole, true
    end
  end
  return list.ascending(own, "age")
end

---@param creature Object
---@param gives string[]
---@return boolean
local function would_profit(creature, gives)
  local lacks, hasty = #gives == 0 or lacks_any(creature, gives), list.has(gives, "haste")
  return lacks
    and list.find(creature.inert and creature.copies or { creature }, function(body)
        local barred = body.tapped or body:has("defender") or body:has("cant-attack")
        return body:is("creature") and not barred and (hasty or not body.sick)
      end)
      ~= nil
end

local BEFORE_ATTACKS = { upkeep = true, draw = true, main = true, ["begin combat"] = true }

---@param situation Situation
---@param must boolean Whether any legal target is better than none.
---@return (Object|Player)[]
local function pick_own(situation, must)
  local game, rule = situation.game, assert(situation.ability.target)
  if type(rule.what) == "string" then
    return { situation.bot }
  end
  local own = own_targets(situation)
  local can_still_attack = game.active == situation.bot and BEFORE_ATTACKS[game.step]
  local useful = list.filter(own, function(object)
    return rule.boon
      and (not object:is("creature") or (can_still_attack and would_profit(object, rule.gives or {})))
  end)
  local choices = (#useful > 0 or not must) and useful or own
  if wants_creature(rule) then
    choices = list.ascending(choices, "visible_power", "mana_value")
  else
    choices = list.ascending(choices, "mana_value", "visible_power")
  end
  return { table.unpack(choices, 1, math.min(#choices, rule.count or 1)) }
end

---The targets that are worth aiming at, and what is handed to the table.
---@param situation Situation
---@return (Object|Player)[] targets
---@return string[] handed_over
local function pick_useful(situation)
  local rule = assert(situation.ability.target)
  if rule.boon and not rule.pick then
    return pick_own(situation, false), {}
  end
  return pick_harm(situation, false)
end

---Whether a spell or ability has no target to choose, or a useful one once `price` is paid.
---@param game Game
---@param bot Player
---@param this Object
---@param ability Ability?
---@param price integer
---@return boolean
function targeting.is_useful(game, bot, this, ability, price)
  if not (ability and ability.target) then
    return true
  end
  local event, funds = { player = bot, amount = 0 }, math.max(0, seat.funds(bot) - price)
  local targets, handed_over =
    pick_useful { game = game, bot = bot, this = this, ability = ability, event = event, funds = funds }
  return #targets + #handed_over > 0
end

---@param game Game
---@param person Player
---@param this Object
---@param rule TargetRule
---@return (Object|Player)[]
local function ask(game, person, this, rule)
  local what = rule.what
  local options = {}
  if type(what) == "string" then
    options = game.players
  end
  if what ~= "player" then
    options = list.join(options, legal(game, this, person, rule))
  end
  if rule.only then
    options = list.filter(options, function(option)
      return rule.only(game, this, option)
    end)
    if #options == 1 then
      return options
    end
  end
  local prompt = ("Which %s does %s target?"):format(
    rule.noun or (what == "player" and what) or "one",
    person.name
  )
  local targets = {}
  for place = 1, rule.count or 1 do
    local target =
      game:ask_target(person, place > 1 and prompt .. " Name another." or prompt, options, what ~= "player")
    targets[#targets + 1], options = target, list.without(options, target)
  end
  return targets
end

---@param target Object|Player
---@return string
local function describe(target)
  if target.is_player then
    return say.player(target --[[@as Player]])
  end
  ---@cast target Object
  local power = target:is("creature") and ("visible power %d, "):format(target.visible_power) or ""
  return ("%s (%smana value %d) of %s"):format(
    target.label,
    power,
    target.mana_value,
    say.player(target.controller)
  )
end

policy("targets", function(game, player, this, ability, event)
  local rule = assert(ability.target)
  if not player.bot then
    return ask(game, player, this, rule)
  end
  local situation =
    { game = game, bot = player, this = this, ability = ability, event = event, funds = seat.funds(player) }
  local targets, handed_over = pick_useful(situation)
  if #targets + #handed_over == 0 and not rule.optional then
    targets = rule.boon and {} or pick_harm(situation, true)
    if #targets == 0 and not (rule.pick or rule.that_player) then
      targets = pick_own(situation, true)
    end
  end
  if #targets > 0 then
    game:explain(player, "target", function()
      return ("%s targets %s."):format(this.label, say.all(targets, describe))
    end)
  end
  for _, instruction in ipairs(handed_over) do
    game:instruct(instruction)
  end
  return targets
end)

return targeting
