-- `play = best`: the cards that are together worth most, in the order that makes the most of each.

local abilities = require "scripts.play.abilities"
local finish = require "scripts.play.finish"
local hand = require "scripts.play.hand"
local list = require "scripts.list"
local patience = require "scripts.play.patience"
local roles = require "scripts.judgement.roles"
local say = require "scripts.say"
local worth = require "scripts.judgement.worth"

---The most cards whose every combination is looked at.
local COMBINED = 10
---What ramp is worth on top while its hand holds more than it can pay for.
local HEAD_START = 2.5
---The share of its worth that drawing cards keeps when the bot is behind.
local WHEN_BEHIND = 0.6
---The share that Equipment keeps with nobody to carry it.
local WHEN_IDLE = 0.4
---Spending mana now leaves the cheap cards for the turns in which nothing else fits.
local PER_MANA = 0.4

---A spell, with what the plan makes of it.
---@class Option
---@field spell Castable
---@field value number
---@field net integer Its price, less the mana that it gives at once.

---@param player Player
---@return integer
local function strength(player)
  return list.sum(player.creatures, "visible_power")
end

---@param game Game
---@param purse Purse
---@param spell Castable
---@return Option
local function option_of(game, purse, spell)
  local bot, card = purse.bot, spell.card
  local value = spell.verdict and patience.worth_of(bot, spell.verdict) or 1 + worth.permanent(game, card)
  -- A card that is not cast now is not lost, so only what it does beyond being a card counts.
  value = math.max(value - worth.CARD, 0.1) + PER_MANA * spell.price
  local is_short_of_mana = list.any(list.join(bot.hand, bot.command), function(other)
    return not other:is("land") and other.price > purse.funds
  end)
  if roles.is_ramp(card) and is_short_of_mana then
    value = value + HEAD_START
  elseif roles.only_draws(card) and strength(list.greatest(bot.opponents, strength)[1]) > strength(bot) then
    value = value * WHEN_BEHIND
  elseif card:is("Equipment") and #bot.creatures == 0 then
    value = value * WHEN_IDLE
  end
  return { spell = spell, value = value, net = spell.price - roles.mana_at_once(card) }
end

---The set that is worth most. Colour is left for later, as each cast is checked and the plan then made anew.
---@param options Option[]
---@param funds integer
---@param from integer
---@return Option[] set
---@return number value
local function best_set(options, funds, from)
  local option = options[from]
  if not option then
    return {}, 0
  end
  local without, value = best_set(options, funds, from + 1)
  if option.spell.price > funds then
    return without, value
  end
  local rest, more = best_set(options, funds - option.net, from + 1)
  if more + option.value > value then
    return list.join({ option }, rest), more + option.value
  end
  return without, value
end

---A sweeper comes before what it would sweep. Then comes what pays for the others, then what is set off by them.
---@param option Option
---@return integer
local function precedence(option)
  return patience.is_sweeper(option.spell.verdict) and 3
    or option.net < option.spell.price and 2
    or roles.awaits_others(option.spell.card) and 1
    or 0
end

---@param game Game
---@param ranked Castable[]
---@param purse Purse
---@return Castable[]
local function plan_of(game, ranked, purse)
  local options = list.map(ranked, function(spell)
    return not patience.keeps(purse.bot, spell) and option_of(game, purse, spell) or nil
  end)
  options = list.descending(list.first(list.descending(options, "value"), COMBINED), precedence)
  return list.map(best_set(options, purse.funds, 1), function(option)
    return option.spell
  end)
end

---@param spell Castable
---@param plan Castable[]
---@param purse Purse
---@return string
local function reason(spell, plan, purse)
  if #plan > 1 and patience.is_sweeper(spell.verdict) then
    return "It comes first, so that what follows is spared."
  elseif roles.is_ramp(spell.card) then
    return "More mana lets it cast more, and sooner."
  elseif #plan > 1 and roles.awaits_others(spell.card) then
    return "It comes first, so that what follows sets it off."
  end
  return ("Of all that its %d mana can pay for, %s worth most."):format(
    purse.funds,
    #plan > 1 and "a plan of " .. say.count(#plan, "card") .. " is" or "this is"
  )
end

---An ability that the plan leaves no mana for comes first, if it is worth more than all of the plan.
---@param game Game
---@param plan Castable[]
---@param purse Purse
---@return boolean acted
local function use_a_better_ability(game, plan, purse)
  local left = purse.funds - list.sum(plan, "price")
  local to_beat = list.sum(plan, function(spell)
    return spell.verdict and spell.verdict.value or 1 + worth.permanent(game, spell.card)
  end)
  return abilities.use_one(game, purse.bot, function(ability)
    return ability.price > left and ability.price <= purse.funds
  end, to_beat)
end

play_method "best" {
  help = "It holds a hand, and casts the cards that are together worth most, in the best order.",
  hand.rules(function(game, bot)
    return {
      id = "best",
      plan = function(ranked, purse)
        return plan_of(game, ranked, purse)
      end,
      says = reason,
      outbids = function(plan, purse)
        return use_a_better_ability(game, plan, purse)
      end,
      finishes = function(spells)
        return finish.cast_one(game, bot, spells)
      end,
    }
  end),
}
