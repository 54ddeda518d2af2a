-- A trick is a creature's ability that the bot can use for mana alone, or an instant that boosts a creature of its
-- own. Its hints say what it does.

local Ledger = require "scripts.judgement.ledger"
local Scope = require "scripts.words.scope"
local activation = require "scripts.activation"
local keywords = require "scripts.keywords"
local kinds = require "scripts.responses.kinds"
local list = require "scripts.list"
local say = require "scripts.say"

---@class Trick
---@field bot Player
---@field creature Object
---@field ability ActivatedAbility
---@field card Object? The instant, if it is one. Its `ability` then has only a price and hints.
---@field most integer How many times the bot could pay for it, and gain by it.

local Trick = {}

---More uses than this at once are not looked at.
local MOST_USES = 100
---A power or toughness past any in play, and within what the game can count.
local HUGE = 1e6

---Whether a second use does more than the first.
---@param hints Hints
---@return any
local function adds_up(hints)
  return hints.power or hints.toughness or hints.doubles_power or hints.damages_all
end

---Whether the bot knows what it does, and needs nothing but mana to use it.
---@param ability ActivatedAbility
---@return any
local function is_plain(ability)
  local hints = ability.hints
  local understood = adds_up(hints) or hints.gain or hints.lose or hints.destroys_both or hints.spares_user
  local has_condition = ability.during or (not hints.destroys_both and (ability.allowed or ability.target))
  return understood and not has_condition and activation.costs_only_mana(ability)
end

---Whether the bot may activate it now.
---@param survey Survey
---@param creature Object
---@param ability ActivatedAbility
---@return boolean
local function is_entitled(survey, creature, ability)
  local role = creature.controller == survey.bot and "controller" or "opponents"
  return (ability.by == "anyone" or ability.by == role)
    and (not ability.own_turn or survey.game.active == survey.bot)
    and not creature:has("cant-activate")
end

---Whether it only shrinks one of the bot's own creatures, or only grows an opponent's.
---@param hints Hints
---@param is_own boolean
---@return boolean
local function backfires(hints, is_own)
  local side = is_own and 1 or -1
  local power = side * (hints.power or (hints.doubles_power and 1) or 0)
  local toughness = side * (hints.toughness or 0)
  return math.max(power, toughness) <= 0 and math.min(power, toughness) < 0
end

---Whether it could respond with a card that needs nothing but mana and one target.
---@param bot Player
---@param card Object
---@return boolean
local function is_a_plain_response(bot, card)
  local script = card.script --[[@as table]]
  return kinds.is_response(card)
    and #script.slots == 1
    and not (script.modes or script.costs or card.x_count > 0)
    and card.castable
    and bot:can_cast(card)
end

---What the instants in its hand could do for one of its own creatures.
---@param survey Survey
---@param creature Object
---@return Trick[]
local function from_hand(survey, creature)
  local game, bot = survey.game, survey.bot
  survey.instants = survey.instants
    or list.filter(bot.rules.responses and bot.hand or {}, function(card)
      return is_a_plain_response(bot, card)
    end)
  return list.map(survey.instants, function(card)
    local script = card.script --[[@as table]]
    if not list.has(game:targets(script.slots[1].target, card, bot), creature) then
      return nil
    end
    local scope =
      Scope.new(game, card, { controller = bot, player = bot, slots = { { creature } } }, script.slots.plan)
    local hints = Ledger.of(scope, script.effect).boosts[creature]
    return hints
      and {
        bot = bot,
        creature = creature,
        card = card,
        ability = { price = card.price, hints = hints },
        most = 1,
      }
  end)
end

---The tricks that a creature offers the bot, whoever controls it.
---@param survey Survey
---@param creature Object
---@return Trick[]
function Trick.all_of(survey, creature)
  local bot = survey.bot
  local tricks = creature.controller == bot and from_hand(survey, creature) or {}
  for _, ability in ipairs(creature.abilities) do
    local helps = is_plain(ability) and not backfires(ability.hints, creature.controller == bot)
    if helps and is_entitled(survey, creature, ability) then
      local most = activation.affordable(bot, ability, adds_up(ability.hints) and MOST_USES or 1)
      if most > 0 then
        table.insert(tricks, { bot = bot, creature = creature, ability = ability, most = most })
      end
    end
  end
  return tricks
end

---How many of its uses the bot can still pay for.
---@param trick Trick
---@return integer
function Trick.affordable(trick)
  return activation.affordable(trick.bot, trick.ability, trick.most)
end

---Whether a trick of one of those in a fight can be used on that fight.
---@param trick Trick
---@param fight Fight
---@return boolean
function Trick.suits(trick, fight)
  local hints, attacker = trick.ability.hints, fight.attacker
  if hints.destroys_both then
    local victim = attacker.object
    return trick.creature ~= victim
      and victim.ward + victim.ward_life == 0
      and trick.creature:can_target(victim, trick.bot)
  elseif hints.spares_user then
    return #fight.gang == 0 and attacker.defender.is_bot and not attacker.double_strike
  end
  return not hints.damages_all
end

---@param first Keywords?
---@param second Keywords?
---@return Keywords?
local function both(first, second)
  return first and second and list.join(keywords.listed(first), keywords.listed(second)) or first or second
end

---What some uses of its ability would do to a creature, on top of an earlier boost.
---@param creature Object
---@param hints Hints
---@param times integer
---@param earlier? Boost
---@return Boost
function Trick.boost(creature, hints, times, earlier)
  local before = earlier or {}
  local power = (before.power or 0) + times * (hints.power or 0)
  if hints.doubles_power then
    power = math.min(math.max(creature.power + power, 0) * 2 ^ times, HUGE) - creature.power
  end
  return {
    power = hints.spares_user and -HUGE or power,
    toughness = (before.toughness or 0) + times * (hints.toughness or 0),
    gain = both(before.gain, hints.gain),
    lose = both(before.lose, hints.lose),
  }
end

---All that is to be supposed of a fight after some uses of a trick.
---@param trick Trick
---@param times integer
---@param fight Fight
---@return table<Object, Boost>
function Trick.suppose(trick, times, fight)
  local boosts, creature, hints = {}, trick.creature, trick.ability.hints
  for fighter, boost in pairs(fight.boosts or {}) do
    boosts[fighter] = boost
  end
  boosts[creature] = Trick.boost(creature, hints, times, boosts[creature])
  if hints.destroys_both then
    for _, victim in ipairs { creature, fight.attacker.object } do
      if not (victim:has("indestructible") or victim:has("regenerates")) then
        boosts[victim] = { toughness = -HUGE }
      end
    end
  end
  return boosts
end

---Activates it, and says why.
---@param game Game
---@param trick Trick
---@param times integer
---@param id string The reason's id.
---@param results fun(): string[] What it is meant to bring about.
function Trick.use(game, trick, times, id, results)
  local creature, ability = trick.creature, trick.ability
  game:explain(trick.bot, id, function()
    local sentence = "It spends %d mana on %s, so that %s."
    return sentence:format(times * ability.price, say.creature(creature), say.all(results()))
  end)
  local target = ability.hints.destroys_both and creature.blocking or nil
  game:activate(trick.bot, creature, ability.id, { times = times, target = target })
end

return Trick
