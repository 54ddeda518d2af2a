-- The bot responds to spells and in combat, and spends what is left in the end step before its turn.

local Outcome = require "scripts.responses.outcome"
local abilities = require "scripts.play.abilities"
local quick_abilities = require "scripts.responses.abilities"
local answers = require "scripts.responses.answers"
local kinds = require "scripts.responses.kinds"
local list = require "scripts.list"
local patience = require "scripts.play.patience"
local reasons = require "scripts.responses.reasons"
local weighed = require "scripts.play.weighed"

---What a bot has to respond with.
---@class Means
---@field spells Spell[]
---@field abilities Quick[]
---@field has_outlet boolean It could sacrifice something to an ability.

---Whether the table confirms what the game has only supposed of a spell.
---@param game Game
---@param spell Object
---@param answer Answer
---@return boolean
local function is_confirmed(game, spell, answer)
  local is_in_doubt = spell.presumed and not game.boards_known or reasons.is_unpriced(game, spell)
  if not is_in_doubt or not list.has(answer.outcome.countered, spell) then
    return true
  end
  local question = spell.presumed and "Was that a spell, and one that %s could counter?"
    or ("Was %s cast just now, and could %%s counter it?"):format((spell.label:gsub("%%", "%%%%")))
  return game:ask_yes_no(nil, question:format(answer.card.name))
end

---Gives the answer that has a reason, and that leaves it best off for the card.
---@param game Game
---@param bot Player
---@param tried Answer[]
---@param reason fun(answer: Answer): string?, string?
---@param spell Object?
---@return boolean acted
local function give_best(game, bot, tried, reason, spell)
  local best = list.greatest(list.filter(tried, reason), function(answer)
    return Outcome.value(answer.outcome) - answer.value - answer.price / 100
  end)[1]
  if not best or spell and not is_confirmed(game, spell, best) then
    return false
  end
  local id, why = reason(best)
  if best.ability then
    game:explain(bot, assert(id), ("It responds with %s. %s"):format(best.card.label, why))
    game:activate(bot, best.card, best.ability.id, best.how --[[@as Activation]])
  else
    game:cast(best.card, best.how --[[@as Casting]], id, why)
  end
  return true
end

---@param game Game
---@param bot Player
---@param means Means
---@param spell Object
---@return boolean acted
local function answer_spell(game, bot, means, spell)
  local counters = list.filter(means.abilities, quick_abilities.counters)
  local on_the_stack = list.filter(means.spells, function(option)
    return option.way or kinds.counters(option.card) or kinds.copies(option.card)
  end)
  local is_only_a_permanent = not (spell:is("instant") or spell:is("sorcery")) and #spell.targets == 0
  local judge = not (is_only_a_permanent and #on_the_stack + #counters == 0) and Outcome.judge(game, bot)
  local unanswered = judge and game:foresee(judge)
  if not (judge and unanswered) then
    return false
  end
  local is_threatened = #unanswered.lost > 0 or Outcome.is_grave(unanswered, bot)
  local involved = list.join({ spell, bot }, list.descending(unanswered.lost, "mana_value", "power"))
  local tried = answers.try(
    game,
    bot,
    is_threatened and means.spells or on_the_stack,
    is_threatened and means.abilities or counters,
    involved,
    judge
  )
  return give_best(game, bot, tried, function(answer)
    return reasons.against_spell(game, bot, spell, answer, unanswered)
  end, spell) or means.has_outlet and quick_abilities.use_up(game, bot, unanswered.lost)
end

---The creatures in the fights that concern it, those that are blocked or block first.
---@param game Game
---@param bot Player
---@return Object[]
local function fighters(game, bot)
  local engaged, unblocked = {}, {}
  for _, attacker in ipairs(list.descending(game.attackers, "visible_power")) do
    if attacker.controller == bot or attacker.attacking == bot then
      table.insert(attacker.blocked and engaged or unblocked, attacker)
      engaged = list.join(engaged, attacker.blockers)
    end
  end
  return list.join(list.first(unblocked, 2), list.join(engaged, { table.unpack(unblocked, 3) }))
end

---Whether a creature of its own is in a fight, or a quarter of someone's life is at stake. Most combats are neither.
---@param game Game
---@param bot Player
---@return boolean
local function is_anything_at_stake(game, bot)
  local damage = {}
  return list.any(game.attackers, function(attacker)
    local player = attacker.attacking --[[@as Player]]
    damage[player] = (damage[player] or 0) + attacker.visible_power
    return (attacker.controller == bot or player == bot)
      and (attacker.blocked or 4 * damage[player] >= player.life)
  end)
end

---A creature that takes its foe with it stays to do so.
---@param outcome Outcome
---@return Object[]
local function lost_for_nothing(outcome)
  return list.filter(outcome.lost, function(object)
    return not list.any(list.join(object.blockers, { object.blocking }), function(foe)
      return list.has(outcome.slain, foe) or foe:has("trample")
    end) and not (object.attacking and object:has("trample"))
  end)
end

---@param game Game
---@param bot Player
---@param means Means
---@return boolean acted
local function answer_combat(game, bot, means)
  local involved = fighters(game, bot)
  local judge = #involved > 0
    and (#means.spells > 0 or is_anything_at_stake(game, bot))
    and Outcome.judge(game, bot)
  local unanswered = judge and game:foresee(judge)
  if not (judge and unanswered) then
    return false
  end
  local tried = answers.try(game, bot, means.spells, means.abilities, involved, judge)
  return give_best(game, bot, tried, function(answer)
    return reasons.in_combat(bot, answer, unanswered)
  end) or means.has_outlet and quick_abilities.use_up(game, bot, lost_for_nothing(unanswered))
end

---@param game Game
---@param bot Player
---@return boolean acted
local function spend_the_rest(game, bot)
  local useful = list.filter(answers.at_hand(game, bot), function(spell)
    spell.price = spell.price + spell.x_count
    ---@cast spell Castable
    return weighed.is_useful(game, bot, spell) and not patience.keeps(bot, spell)
  end)
  local spell = list.greatest(useful, function(option)
    return option.verdict.value
  end)[1] --[[@as Castable?]]
  if not spell then
    return abilities.use_one(game, bot)
  end
  local how = weighed.confirmed(game, bot, spell)
  if how then
    game:cast(spell.card, how, "end-step", "Its lands are about to untap, and it has not needed the mana.")
  end
  return true
end

---@param game Game
---@param bot Player
---@param spell Object?
---@return boolean acted
local function respond(game, bot, spell)
  if not spell and game.step == "end" then
    local is_about_to_untap = game.next_active == bot and game.active ~= bot and bot.rules.mana == "lands"
    return is_about_to_untap and spend_the_rest(game, bot)
  end
  local ready, has_outlet = quick_abilities.at_hand(bot)
  local means = { spells = answers.at_hand(game, bot), abilities = ready, has_outlet = has_outlet }
  if #means.spells + #ready == 0 and not has_outlet then
    return false
  end
  return spell and answer_spell(game, bot, means, spell) or not spell and answer_combat(game, bot, means)
end

option "responses" {
  help = "It answers spells and attacks with its instants and abilities. Without this, it leaves out cards that have no other use.",
  default = true,
  policy("respond", respond),
}
