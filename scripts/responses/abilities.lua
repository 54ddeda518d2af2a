-- The activated abilities that a bot may respond with.

local activation = require "scripts.activation"
local kinds = require "scripts.responses.kinds"
local list = require "scripts.list"
local memory = require "scripts.memory"
local own = require "scripts.play.abilities"
local picks = require "scripts.judgement.picks"
local word = require "scripts.words.word"

local abilities = {}

---A pump is tried up to this many times over.
local MOST_TIMES = 3

---One ability of one permanent.
---@class Quick
---@field card Object
---@field ability ActivatedAbility

---@param ability ActivatedAbility
---@return boolean
local function takes_a_sacrifice(ability)
  return list.any(ability.costs or {}, function(cost)
    return cost.sacrifice
  end)
end

---Those that it could use now, and that might matter to a spell or a fight.
---@param bot Player
---@return Quick[] answers
---@return boolean has_outlet It could sacrifice something to an ability.
function abilities.at_hand(bot)
  local found, has_outlet = {}, false
  for _, card in ipairs(bot.with_abilities) do
    for _, ability in ipairs(card.zone == "battlefield" and card.abilities or {}) do
      if ability.effect and not (ability.adds or ability.during) and ability.price <= bot.funds then
        local answers, is_outlet = kinds.may_answer(ability.effect), takes_a_sacrifice(ability)
        if (answers or is_outlet) and ability.by == "controller" and bot:can_activate(card, ability.id) then
          found[#found + 1] = answers and { card = card, ability = ability } or nil
          has_outlet = has_outlet or is_outlet
        end
      end
    end
  end
  return found, has_outlet
end

---@param quick Quick
---@return boolean
function abilities.counters(quick)
  return word.named(quick.ability.effect, "counter") ~= nil
end

---How many uses at once are worth a try.
---@param bot Player
---@param ability table
---@return integer
function abilities.most_times(bot, ability)
  local adds_up = (ability.hints.power or ability.hints.toughness) and not ability.costs and not ability.once
  return adds_up and activation.costs_only_mana(ability) and activation.affordable(bot, ability, MOST_TIMES)
    or 1
end

---Sacrifices to an ability something that it is about to lose anyway.
---@param game Game
---@param bot Player
---@param doomed Object[]
---@return boolean acted
function abilities.use_up(game, bot, doomed)
  for _, object in ipairs(doomed) do
    memory.mark(game, object, picks.DOOMED)
  end
  return #doomed > 0 and own.use_one(game, bot, takes_a_sacrifice)
end

return abilities
