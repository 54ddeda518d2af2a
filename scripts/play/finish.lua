-- Spells that put a player out together, though none would alone.

local Ledger = require "scripts.judgement.ledger"
local Scope = require "scripts.words.scope"
local list = require "scripts.list"
local say = require "scripts.say"
local word = require "scripts.words.word"

local finish = {}

---A spell as it would hit one player.
---@class Burn
---@field spell Spell
---@field target Player?
---@field amount integer

---Whether it takes life, and leaves nothing to choose but a target.
---@param spell Spell
---@return boolean
local function is_plain_harm(spell)
  local script = spell.card.script --[[@as table?]]
  return script ~= nil
    and script.effect ~= nil
    and not (spell.way or spell.x_count > 0 or script.modes or script.costs or #script.slots > 1)
    and (word.named(script.effect, "damage") or word.named(script.effect, "lose_life")) ~= nil
end

---@param game Game
---@param bot Player
---@param spell Spell
---@param player Player
---@return Burn?
local function blow_at(game, bot, spell, player)
  local script = spell.card.script --[[@as table]]
  local slot = script.slots[1]
  if slot and not list.has(game:targets(slot.target, spell.card, bot), player) then
    return nil
  end
  local event = { controller = bot, player = bot, slots = { slot and { player } } }
  local ledger = Ledger.of(Scope.new(game, spell.card, event, script.slots.plan), script.effect)
  local amount = not ledger.objection and ledger.hurt[player] or 0
  return amount > 0 and { spell = spell, target = slot and player, amount = amount } or nil
end

---The hardest blows for their price that it can pay for, if they are enough.
---@param bot Player
---@param blows Burn[]
---@param life integer
---@return Burn[]?
local function enough_of(bot, blows, life)
  local chosen, spells = {}, {}
  for _, blow in
    ipairs(list.descending(blows, function(blow)
      return blow.amount / (blow.spell.price + 0.1)
    end))
  do
    if life > 0 and bot:can_cast(list.join(spells, { blow.spell })) then
      chosen[#chosen + 1], spells[#spells + 1], life = blow, blow.spell, life - blow.amount
    end
  end
  return life <= 0 and chosen or nil
end

---Casts the first of several such spells. The last is lethal by itself, and is cast as usual.
---@param game Game
---@param bot Player
---@param spells Spell[]
---@return boolean acted
function finish.cast_one(game, bot, spells)
  local harmful = list.filter(spells, is_plain_harm)
  for _, player in ipairs(#harmful > 1 and list.descending(bot.opponents, "life") or {}) do
    local blows = list.map(harmful, function(spell)
      return blow_at(game, bot, spell, player)
    end)
    local is_one_enough = list.any(blows, function(blow)
      return blow.amount >= player.life
    end)
    local chosen = not is_one_enough and enough_of(bot, blows, player.life)
    if chosen then
      local why = ("%s together put %s out."):format(say.count(#chosen, "spell"), say.player(player))
      game:cast(chosen[1].spell.card, { target = chosen[1].target }, "lethal", why)
      return true
    end
  end
  return false
end

return finish
