-- Spare mana goes into the bot's own abilities, where they are made of words and are useful.

local Ledger = require "scripts.judgement.ledger"
local Scope = require "scripts.words.scope"
local colors = require "scripts.lands.colors"
local costs = require "scripts.judgement.costs"
local face_down = require "scripts.play.face_down"
local describe = require "scripts.words.describe"
local linked = require "scripts.linked"
local list = require "scripts.list"
local memory = require "scripts.memory"
local picks = require "scripts.judgement.picks"
local say = require "scripts.say"
local spells = require "scripts.judgement.spells"
local targets = require "scripts.judgement.targets"
local unreported = require "scripts.judgement.unreported"
local weighed = require "scripts.play.weighed"
local word = require "scripts.words.word"
local worth = require "scripts.judgement.worth"

local abilities = {}

---How often it uses one ability in a turn: one that costs mana, and one that costs none.
local MOST_USES, MOST_FREE_USES = 10, 3
---What a use must be worth at least, so that it does not fuss.
local TRIFLE = 0.15
---Mana for which it must sacrifice something is not spare.
local TREASURE = 0.7

---One ability that it could use.
---@class Use: Verdict
---@field card Object
---@field ability ActivatedAbility
---@field paid Object[] The cards that it would give up.

---What tapping a card, and paying its loyalty, lose the bot. A creature that taps cannot attack or block.
---@param game Game
---@param card Object
---@param ability ActivatedAbility
---@return number
local function strain(game, card, ability)
  local loyalty = ability.loyalty or 0
  local is_the_last = loyalty < 0 and card:counters("loyalty") <= -loyalty
  local attack = ability.tap
      and card:is("creature")
      and worth.could_attack(game, card)
      and 0.5 * card.visible_power
    or 0
  return attack - 0.6 * loyalty + (is_the_last and 2 or 0) - (ability.loyalty and TRIFLE or 0)
end

---@param game Game
---@param bot Player
---@param card Object
---@param ability ActivatedAbility
---@param x integer
---@return Verdict
local function verdict_for(game, bot, card, ability, x)
  local scope = Scope.new(game, card, { controller = bot, player = bot, x = x })
  scope.spare = bot.funds - ability.price - x
  local toll = costs.weigh(scope, ability.costs or {})
  toll.total = toll.total - TREASURE * math.max(0, math.min(ability.price + x, #bot.treasures - scope.spare))
  local outlook = targets.outlook(scope, ability)
  local life = toll.life + outlook.ledger.life
  local is_barred = not outlook.has_targets or (life > 0 and bot.life - life < Ledger.LEAST_LIFE)
  -- A sacrifice of its own card ends any help to that card.
  local is_moot = list.has(scope.event.paid, card)
    and card.zone == "battlefield"
    and (outlook.ledger.by[card] or 0) > 0
  return {
    x = x,
    paid = scope.event.paid,
    value = (is_barred or is_moot) and 0 or outlook.value + toll.total - strain(game, card, ability) - TRIFLE,
    hopes = outlook.hopes and function()
      return unreported.holder(scope, outlook.hopes) ~= nil
    end,
  }
end

---@param game Game
---@param bot Player
---@param card Object
---@param ability ActivatedAbility
---@return Use?
local function use_of(game, bot, card, ability)
  local is_its_own = ability.effect and not ability.adds and ability.by == "controller"
  if not is_its_own or (ability.from or "battlefield") ~= card.zone or ability.price > bot.funds then
    return nil
  end
  -- Equipment stays where it is, unless its bearer has gone.
  local is_moving_on = card.attached_to and word.is_a(ability.effect, "attach")
  local is_spent = memory.tally(game, card, "used " .. ability.id)
    >= (ability.price > 0 and MOST_USES or MOST_FREE_USES)
  local most = not (is_moving_on or is_spent) and bot:greatest_x_of(card, ability.id)
  if not most then
    return nil
  end
  local verdict = spells.weighing(game, card, function()
    ---@param x integer
    ---@return Verdict
    local function at(x)
      return verdict_for(game, bot, card, ability, x)
    end
    return most > 0 and spells.best_x(most, at) or at(0)
  end)
  return verdict.value > 0 and word.with(verdict, { card = card, ability = ability }) --[[@as Use]] or nil
end

---@param ability ActivatedAbility
---@return string
local function price_in_words(ability)
  if ability.loyalty then
    return ("%+d loyalty"):format(ability.loyalty)
  end
  local parts = { ability.cost ~= "{0}" and ability.cost ~= "" and ability.cost or nil }
  parts[#parts + 1] = ability.tap and "{T}" or nil
  parts[#parts + 1] = ability.costs and '"' .. describe.costs(ability.costs) .. '"' or nil
  return #parts > 0 and say.all(parts) or "nothing"
end

---Activates the most useful ability, if any is useful.
---@param game Game
---@param bot Player
---@param only? fun(ability: ActivatedAbility): any
---@param to_beat? number The worth of the spells that the mana would otherwise go into.
---@return boolean acted
function abilities.use_one(game, bot, only, to_beat)
  local uses = {}
  for _, card in ipairs(bot.with_abilities) do
    for _, ability in ipairs(card.abilities) do
      uses[#uses + 1] = (not only or only(ability)) and use_of(game, bot, linked.whole(card), ability) or nil
    end
  end
  local use = list.find(list.descending(uses, "value"), function(candidate)
    return candidate.value > (to_beat or 0) and (not candidate.hopes or candidate.hopes())
  end)
  if use then
    memory.add(game, use.card, "used " .. use.ability.id, 1)
    game:explain(bot, "ability", function()
      local is_last_use = list.any(use.paid, function(card)
        return memory.is_marked(game, card, picks.DOOMED)
      end)
      local spare = is_last_use and ", as it would lose that anyway"
        or to_beat and ", and worth more than its spells"
        or use.ability.price > 0 and ", and the mana is spare"
        or ""
      return ("The ability of %s that costs %s is of use now%s: %s"):format(
        use.card.label,
        price_in_words(use.ability),
        spare,
        describe.sentence(use.ability.effect)
      )
    end)
    game:activate(bot, use.card, use.ability.id, { x = use.x })
  end
  return use ~= nil or (not only and face_down.turn_one_up(game, bot))
end

---Uses an ability that works only in its upkeep, with mana that its spells do not need.
---@param game Game
---@param bot Player
function abilities.use_in_upkeep(game, bot)
  if not bot.waits then
    abilities.use_one(game, bot, function(ability)
      return ability.during == "upkeep"
        and ability.price
          <= bot.funds - bot:could_spend(weighed.worth_mana(game, bot, colors.spells_at_hand(bot)))
    end)
  end
end

return abilities
