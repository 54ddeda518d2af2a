-- Once its attackers are unblocked, the bot may swap one for a card from its hand.

local Ledger = require "scripts.judgement.ledger"
local Scope = require "scripts.words.scope"
local abilities = require "scripts.play.abilities"
local list = require "scripts.list"
local spells = require "scripts.judgement.spells"
local weighed = require "scripts.play.weighed"
local word = require "scripts.words.word"

---@param game Game
---@param bot Player
---@return boolean has_cast
local function sneak_one_in(game, bot)
  for _, card in ipairs(bot.hand) do
    local spell = spells.way_of(card, "sneak")
      and list.find(bot:spells(nil, true, card), function(spell)
        return spell.way == "sneak" and weighed.is_useful(game, bot, spell --[[@as Castable]])
      end) --[[@as Castable?]]
    local toll = spell and Ledger.net(Ledger.of(Scope.new(game, card, {}), withdraw_attacker()))
    local how = spell and spell.verdict.value + toll > 0 and weighed.confirmed(game, bot, spell)
    if how then
      game:cast(card, how, "sneak", "An attacker is unblocked, and this is worth more.")
      return true
    end
  end
  return false
end

policy("after blocks", function(game, bot)
  return sneak_one_in(game, bot)
    or abilities.use_one(game, bot, function(ability)
      return word.named(ability.effect, "withdraw_attacker") ~= nil
    end)
end)
