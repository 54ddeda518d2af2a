-- What `play = best` keeps for a better moment: cards that would do too little now, and mana for a response.

local Ledger = require "scripts.judgement.ledger"
local kinds = require "scripts.responses.kinds"
local list = require "scripts.list"

local patience = {}

---How much of an opponent's loss is the bot's gain, by the number of opponents. The others gain by it for nothing.
local SHARES = { 1, 0.6, 0.4 }
---What a target must be worth for a removal to be spent on it, likewise.
local WORTH_AN_ANSWER = { 3, 4, 5 }
---An Aura seldom takes all of a creature's worth away.
local FOR_AN_AURA = 0.6
---With this little life, it answers what it can.
local HARD_PRESSED = 12
local FULL_HAND = 7
local LEAST_X = 3

---@param by_opponents number[]
---@param bot Player
---@return number
local function at_this_table(by_opponents, bot)
  return by_opponents[math.min(#bot.opponents, #by_opponents)]
end

---@param verdict Verdict?
---@return boolean
function patience.is_sweeper(verdict)
  return verdict ~= nil and verdict.ledger ~= nil and verdict.ledger.victims > 2
end

---A verdict's value, with the opponents' losses at the share that is the bot's gain.
---@param bot Player
---@param verdict Verdict
---@return number
function patience.worth_of(bot, verdict)
  local spoils = verdict.ledger and math.max(verdict.ledger.spoils, 0) or 0
  return verdict.value - (1 - at_this_table(SHARES, bot)) * spoils
end

---Whether a spell that is useful should wait all the same.
---@param bot Player
---@param spell Castable
---@return boolean
function patience.keeps(bot, spell)
  local card, verdict = spell.card, spell.verdict
  if bot.rules.play ~= "best" or not verdict or verdict.hopes or verdict.value >= Ledger.WIN / 2 then
    return false
  end
  local ledger, is_pressed = verdict.ledger, bot.life <= HARD_PRESSED
  local is_spent = card:is("instant") or card:is("sorcery")
  local bar = is_pressed and WORTH_AN_ANSWER[1] or at_this_table(WORTH_AN_ANSWER, bot)
  if ledger and patience.is_sweeper(verdict) and is_spent then
    return (is_pressed and verdict.value or patience.worth_of(bot, verdict)) < bar
  elseif #bot.hand > FULL_HAND then
    return false
  elseif ledger and ledger.spoils > 0 and not card:is("creature") then
    return is_spent and math.max(verdict.value, ledger.spoils) < bar
      or not is_spent and ledger.spoils < FOR_AN_AURA * bar
  elseif spell.x_count > 0 then
    return verdict.x < LEAST_X and not is_pressed and not card.commander
  end
  return is_spent and ledger ~= nil and ledger.passing > verdict.value / 2 and verdict.value < 1 + spell.price
end

---The mana that it keeps for the cheapest response in its hand.
---@param bot Player
---@return integer
function patience.mana_held(bot)
  local rules = bot.rules
  if rules.play ~= "best" or rules.mana ~= "lands" or not rules.responses then
    return 0
  end
  local response = list.least(
    list.filter(bot.hand, function(card)
      return kinds.is_held(card) and bot:can_cast(card)
    end),
    "price"
  )[1]
  return response and response.price or 0
end

return patience
