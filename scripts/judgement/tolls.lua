-- What a person's card offers to take from the bot, so that they gain nothing.

local colors = require "scripts.lands.colors"
local list = require "scripts.list"
local weighed = require "scripts.play.weighed"

local tolls = {}

---@param cost string|integer
---@return integer
local function mana_value(cost)
  local total = 0
  for symbol in tostring(cost):gmatch("[^{}]+") do
    total = total + (tonumber(symbol) or 1)
  end
  return total
end

---Whether it pays, which it does with mana that it has no other use for.
---@param game Game
---@param bot Player
---@param what string What the table is told that it pays: "for Toll Gate".
---@param cost string|integer
---@return boolean
function tolls.is_worth_paying(game, bot, what, cost)
  local untaps_first = game.active ~= bot and bot.rules.mana == "lands"
  local cards = list.filter(colors.spells_at_hand(bot), function(card)
    return not untaps_first or card:is("instant")
  end)
  local spare = bot.funds - bot:could_spend(weighed.worth_mana(game, bot, cards))
  local pays = mana_value(cost) <= spare
  local sentence = pays and "It pays %s with mana that it has no other use for."
    or "It does not pay %s, as it needs the mana for its spells."
  game:explain(bot, pays and "pays-toll" or "refuses-toll", sentence:format(what))
  return pays
end

---The same, for a card that the game holds.
---@param game Game
---@param bot Player
---@param source Object
---@param cost string|integer
---@return boolean
function tolls.is_paid(game, bot, source, cost)
  return tolls.is_worth_paying(game, bot, "for " .. source.label, cost)
end

return tolls
