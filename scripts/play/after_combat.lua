-- The bot's second main phase: a spell that lets it attack again, and then its abilities.

local abilities = require "scripts.play.abilities"
local list = require "scripts.list"
local spells = require "scripts.judgement.spells"
local word = require "scripts.words.word"

local after_combat = {}

---@param game Game
---@param bot Player
---@return boolean acted
function after_combat.attack_again(game, bot)
  local card = list.find(bot.hand, function(card)
    return word.named((card.script or {}).effect, "extra_combat")
      and card.castable
      and bot:can_cast(card)
      and spells.is_useful(game, bot, card)
  end)
  if card then
    game:cast(card, nil, "extra-combat", "It has kept this until it had attacked once.")
  end
  return card ~= nil
end

policy("second main", function(game, bot)
  return after_combat.attack_again(game, bot) or abilities.use_one(game, bot)
end)

return after_combat
