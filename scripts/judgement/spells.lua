-- Whether a card is useful now, and for which X. A card of plain functions is not weighed: it needs only a target.

local Ledger = require "scripts.judgement.ledger"
local Scope = require "scripts.words.scope"
local costs = require "scripts.judgement.costs"
local kinds = require "scripts.responses.kinds"
local list = require "scripts.list"
local seat = require "scripts.seat"
local targets = require "scripts.judgement.targets"
local unreported = require "scripts.judgement.unreported"
local word = require "scripts.words.word"
local worth = require "scripts.judgement.worth"

local spells = {}

---Each X up to this is weighed, and then the greatest.
local XS_WEIGHED = 12
---A spell that hits no target and does no more than this is not worth its card.
local TRIFLE = 0.5
local STEPS = { upkeep = true, draw = true, ["end"] = true }
local COMINGS_AND_GOINGS = { enters = true, entering = true, leaves = true }

---@class Verdict
---@field value number It is useful if this is more than 0.
---@field x integer
---@field hopes? fun(): boolean? Asks the table for what it counts on, and says whether that is there.
---@field objection string?
---@field is_preferred boolean? It kicks, goes on an adventure, and hides a surprise, whenever it can.
---@field ledger Ledger? The account of what it does as a spell, or else as it enters.
---@field by_hand string? The text of a spell that the table would carry out.

---Runs `weigh`, and has a failure in it blamed on the card.
---@generic T
---@param game Game
---@param card Object
---@param weigh fun(): T
---@return T
function spells.weighing(game, card, weigh)
  local outer = game:weigh(card)
  local outcome = weigh()
  game:weigh(outer)
  return outcome
end

---Whether a permanent does anything besides coming and going.
---@param card Object
---@param parts table[]
---@return boolean
local function has_a_life_of_its_own(card, parts)
  return card:is("creature")
    or card.by_hand ~= nil
    or #parts == 0
    or list.any(parts, function(part)
      return not (COMINGS_AND_GOINGS[part.on] and not part.subject) and (part.kind ~= "way" or part.affects)
    end)
end

---@param scope Scope
---@param outlook Prospect
---@return (fun(): boolean?)?
local function asking_for(scope, outlook)
  return outlook.hopes and function()
    return unreported.holder(scope, outlook.hopes) ~= nil
  end
end

---Whether all that a permanent's coming would do is to send it back, for want of anything else to return.
---@param scope Scope
---@param effect Effect
---@return boolean?
local function undoes_itself(scope, effect)
  local among = word.is_a(effect, "bounce")
    and word.is_a(effect[1], "some")
    and not effect[1][3]
    and effect[1][2]
  return among
    and word.is_a(among, "each")
    and Scope.fits(scope, scope.this, among[1])
    and not Scope.can(scope, effect)
end

---@param scope Scope
---@param parts table[]
---@return Verdict
local function as_permanent(scope, parts)
  local game, card = scope.game, scope.this
  local stays = has_a_life_of_its_own(card, parts)
  local verdict = { value = stays and 1 + worth.permanent(game, card) + scope.x or 0 }
  if card:is("legendary") and game:count { name = card.name, controller = scope.you } > 0 then
    return { value = 0, objection = "it has one already" }
  end
  for _, part in ipairs(parts) do
    if
      part.effect
      and not part.subject
      and (part.on == "enters" or part.on == "cast")
      and Scope.holds(scope, part.provided)
      and (not word.is_a(part.when, "cast_with") or Scope.holds(scope, part.when))
    then
      local outlook = targets.outlook(scope, part)
      verdict.value, verdict.ledger = verdict.value + outlook.value, verdict.ledger or outlook.ledger
      verdict.objection = verdict.objection or outlook.has_targets and outlook.ledger.objection or nil
      verdict.objection = verdict.objection
        or undoes_itself(scope, part.effect) and "it would not stay"
        or nil
      verdict.hopes = verdict.hopes or not stays and asking_for(scope, outlook) or nil
    elseif
      part.effect
      and STEPS[part.on]
      and part.player == "you"
      and not (part.when or part.provided or card:is("creature"))
    then
      -- It will go on doing this, whether the bot can bear it or not.
      local outlook = targets.outlook(scope, part)
      verdict.value = verdict.value + math.max(outlook.value, 0)
      verdict.objection = verdict.objection or outlook.ledger.objection
    elseif part.on == "entering" and word.named(part.effect, "become_copy") and card.toughness <= 0 then
      verdict.value = math.min(verdict.value, Ledger.of(scope, part.effect).total)
    end
  end
  return verdict
end

---@param game Game
---@param bot Player
---@param card Object
---@param way table?
---@param x integer
---@param price integer
---@return Verdict
local function verdict_for(game, bot, card, way, x, price)
  if kinds.is_held(card) and not (way and way.effect) then
    return { value = 0, x = x, objection = "it is kept as a response" }
  end
  local script = card.script or {}
  local scope =
    Scope.new(game, card, { controller = bot, player = bot, object = card, x = x, way = way and way.id })
  scope.spare = seat.funds(bot) - price
  local toll = costs.weigh(scope, list.join(script.costs or {}, way and way.costs or {}))
  if not way and card.mana_value == 0 and (spells.way_of(card, "kicker") or {}).repeats then
    return { value = 0, x = x, objection = "it does nothing unless it is kicked" }
  end
  local is_permanent = not (card:is("instant") or card:is("sorcery"))
  local verdict = is_permanent and as_permanent(scope, script.parts or {}) or { value = 0 }
  local ability = way and way.effect and way or script.effect and script
  if ability then
    local outlook = targets.outlook(scope, ability)
    local least = (is_permanent or outlook.hits) and 0 or TRIFLE
    local is_wasted = outlook.ledger.is_trick or outlook.value <= least
    verdict.ledger = outlook.ledger
    verdict.value = is_wasted and 0 or verdict.value + outlook.value
    verdict.objection, verdict.hopes =
      verdict.objection or outlook.ledger.objection, asking_for(scope, outlook)
    local life = outlook.ledger.life + toll.life
    verdict.value = life > 0 and bot.life - life < Ledger.LEAST_LIFE and outlook.value < Ledger.WIN and 0
      or verdict.value
  elseif not is_permanent then
    verdict.value = (script.resolve or card.by_hand) and 2 or 0
  end
  verdict.value, verdict.x = verdict.objection and 0 or verdict.value + toll.total, x
  return verdict
end

---The least X that does the most, and never 0.
---@param most integer
---@param verdict_at fun(x: integer): Verdict
---@return Verdict
function spells.best_x(most, verdict_at)
  local best = { value = 0, x = math.min(most, 1) }
  for step = 1, math.min(most, XS_WEIGHED + 1) do
    local verdict = verdict_at(step > XS_WEIGHED and most or step)
    best = verdict.value > best.value and verdict or best
  end
  return best
end

---The declaration of one of a card's own ways to be cast.
---@param card Object
---@param name string?
---@return table?
function spells.way_of(card, name)
  return name
    and list.find(card.script and card.script.parts or {}, function(part)
      return part.kind == "way" and part.id == name and not part.affects
    end)
end

---@param card Object
---@return boolean
local function hides_a_surprise(card)
  return list.any(card.script.parts, function(part)
    return part.on == "turns up" and not part.subject and part.id ~= "megamorph"
  end)
end

---@class Terms
---@field way? string
---@field price? integer The mana that it would pay, with X as 0.
---@field most_x? integer The greatest X on offer, if it has an X.
---@field x? integer An X that is fixed.

---What the bot makes of casting a card now.
---@param game Game
---@param bot Player
---@param card Object
---@param terms Terms
---@return Verdict
function spells.verdict(game, bot, card, terms)
  local way = spells.way_of(card, terms.way)
  local is_preferred = way and (way.extra and not way.flash or way.side and hides_a_surprise(card))
  game:suppose(card, terms.way)
  local verdict = spells.weighing(game, card, function()
    local function at(x)
      local verdict = verdict_for(game, bot, card, way, x, (terms.price or 0) + x * card.x_count)
      -- Nobody can say what X does for a card that is carried out by hand, so it takes all there is.
      local wants_more = card.by_hand or way and way.repeats
      verdict.value = verdict.value > 0 and wants_more and verdict.value + x or verdict.value
      return verdict
    end
    return terms.most_x and spells.best_x(terms.most_x, at) or at(terms.x or 0)
  end)
  verdict.is_preferred = is_preferred or card:is("Adventure")
  verdict.by_hand = card.script and word.named(card.script.effect, "by_hand") and card.by_hand or nil
  game:suppose(card, nil)
  return verdict
end

---Whether a card is made of words, or carried out in part by hand, so that the bot weighs it.
---@param card Object
---@return boolean
function spells.is_weighed(card)
  local script = card.script
  return script ~= nil
    and (
      script.effect ~= nil
      or script.unread ~= nil
      or list.any(script.parts, function(part)
        return part.effect ~= nil or part.kind == "way"
      end)
    )
end

---Whether it is useful now. It may ask the table for a target that the game does not know of.
---@param game Game
---@param bot Player
---@param card Object
---@param terms? Terms
---@return boolean
function spells.is_useful(game, bot, card, terms)
  local verdict = spells.verdict(game, bot, card, terms or {})
  return verdict.value > 0 and (not verdict.hopes or verdict.hopes() == true)
end

---@param ability table?
policy("x", function(game, player, this, ability, most)
  if not player.bot then
    return game:ask_number(player, "What is X?", 0, most)
  elseif not (ability and ability.effect) then
    return most
  end
  local best = spells.best_x(most, function(x)
    local scope = Scope.new(game, this, { controller = player, player = player, x = x })
    return {
      x = x,
      value = targets.outlook(scope, ability).value + costs.weigh(scope, ability.costs or {}).total,
    }
  end)
  return best.value > 0 and best.x or most
end)

return spells
