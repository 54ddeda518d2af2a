-- Every way in which a bot could respond now, each with what would come of it.

local abilities = require "scripts.responses.abilities"
local list = require "scripts.list"
local spells = require "scripts.judgement.spells"
local word = require "scripts.words.word"
local worth = require "scripts.judgement.worth"

local answers = {}

---Looking ahead costs more as the board grows, so it looks this many times over the number of permanents.
local EFFORT, MOST_TRIALS = 2000, 48
local MOST_TARGETS = 8
---What using an ability gives up, besides what shows in the outcome and any card that it discards.
local AN_ACTIVATION = 0.5

---@class Answer
---@field card Object
---@field ability ActivatedAbility? The ability of that card, if it is no spell.
---@field how Casting|Activation
---@field price integer
---@field value number What it gives up by casting the card.
---@field outcome Outcome

---Whether it may be cast at any time, and is made of words.
---@param game Game
---@param spell Spell
---@return boolean
local function is_quick(game, spell)
  local card = spell.card
  game:suppose(card, spell.way)
  local is_timely = card:is("instant") or card:has("flash")
  local is_known = is_timely and spells.is_weighed(card)
  game:suppose(card, nil)
  return is_known
end

---The spells that it could cast now, out of turn.
---@param game Game
---@param bot Player
---@return Spell[]
function answers.at_hand(game, bot)
  return list.filter(bot:spells(bot.funds, true), function(spell)
    return is_quick(game, spell) and bot:can_cast({ spell }, math.min(spell.x_count, 1))
  end)
end

---@param game Game
---@param spell Spell
---@return table? ability What it does as a spell.
local function ability_of(game, spell)
  local way = spells.way_of(spell.card, spell.way)
  game:suppose(spell.card, spell.way)
  local script = spell.card.script
  game:suppose(spell.card, nil)
  return way and way.effect and way or script and script.effect and script or nil
end

---The first targets that are worth a try: those that have a part in what is going on.
---@param game Game
---@param card Object
---@param slot SlotAbility
---@param involved Target[]
---@return Target[]
local function aims(game, card, slot, involved)
  local legal = game:targets(slot.target, card)
  return list.first(
    list.filter(involved, function(thing)
      return list.has(legal, thing)
    end),
    MOST_TARGETS
  )
end

---Each mode by itself, with each first target. Any other choice is made as usual.
---@param game Game
---@param bot Player
---@param spell Spell
---@param involved Target[]
---@return Casting[]
local function castings(game, bot, spell, involved)
  local ability, all = ability_of(game, spell), {}
  local modes = ability and ability.modes
  local usual = { way = spell.way, x = bot:greatest_x(spell) }
  for mode = 1, modes and modes.least <= 1 and modes.count or 1 do
    local how = word.with(usual, { modes = modes and modes.least <= 1 and { mode } or nil })
    local slot = ability
      and list.find(ability.slots, function(slot)
        return not slot.target.mode or how.modes and slot.target.mode == mode
      end)
    all[#all + 1] = not slot and how or nil
    for _, target in ipairs(slot and aims(game, spell.card, slot, involved) or {}) do
      all[#all + 1] = word.with(how, { target = target })
    end
  end
  return all
end

---Each first target, or with none each number of uses.
---@param game Game
---@param bot Player
---@param quick Quick
---@param involved Target[]
---@return Activation[]
local function activations(game, bot, quick, involved)
  local ability = quick.ability --[[@as table]]
  local all = {}
  if ability.slots[1] then
    return list.map(aims(game, quick.card, ability.slots[1], involved), function(target)
      return { target = target }
    end)
  end
  for times = 1, abilities.most_times(bot, ability) do
    all[times] = { times = times }
  end
  return all
end

---@param game Game
---@param bot Player
---@param quick Quick
---@param how Activation
---@param judge fun(countered: Object[]): Outcome
---@return Answer?
local function try_ability(game, bot, quick, how, judge)
  local ability, held = quick.ability, #bot.hand
  local discarded = 0
  local outcome = game:foresee_activation(function(countered)
    discarded = math.max(0, held - #bot.hand)
    return judge(countered)
  end, bot, quick.card, ability.id, how)
  local price, value = ability.price * (how.times or 1), AN_ACTIVATION + worth.CARD * discarded
  return outcome
    and { card = quick.card, ability = ability, how = how, price = price, value = value, outcome = outcome }
end

---Tries out each of some spells and abilities.
---@param game Game
---@param bot Player
---@param quick Spell[]
---@param ready Quick[]
---@param involved Target[] What they might be aimed at, the likeliest first.
---@param judge fun(countered: Object[]): Outcome
---@return Answer[]
function answers.try(game, bot, quick, ready, involved, judge)
  local found, trials = {}, math.min(MOST_TRIALS, EFFORT / (1 + #game:find {}))
  for _, spell in ipairs(quick) do
    local card = spell.card
    local value = math.max(worth.card(game, card), 1 + spell.mana_value)
    spells.weighing(game, card, function()
      for _, how in ipairs(castings(game, bot, spell, involved)) do
        trials = trials - 1
        local outcome = trials >= 0 and game:foresee(judge, card, how)
        found[#found + 1] = outcome
            and { card = card, how = how, price = spell.price, value = value, outcome = outcome }
          or nil
      end
      return found
    end)
  end
  for _, one in ipairs(ready) do
    for _, how in ipairs(trials > 0 and activations(game, bot, one, involved) or {}) do
      trials = trials - 1
      found[#found + 1] = try_ability(game, bot, one, how, judge)
    end
  end
  return found
end

return answers
