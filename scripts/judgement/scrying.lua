-- Which cards the bot wants on top of its library.

local list = require "scripts.list"
local worth = require "scripts.judgement.worth"

local scrying = {}

---With fewer lands than this between hand and battlefield, it wants nothing else.
local TOO_FEW_LANDS = 3

---Of the top cards, a land when it has enough, and a spell when it has too few. Each land that it keeps counts.
---@param game Game
---@param bot Player
---@param cards Object[]
---@return Object[]
function scrying.unwanted(game, bot, cards)
  local lands = bot.rules.mana == "lands" and worth.lands_at_hand(game, bot) or math.huge
  local unwanted = {}
  for _, card in ipairs(cards) do
    if card:is("land") then
      unwanted[#unwanted + 1] = lands >= worth.ENOUGH_LANDS and card or nil
      lands = lands + 1
    end
  end
  return list.filter(cards, function(card)
    return list.has(unwanted, card) or (lands < TOO_FEW_LANDS and not card:is("land"))
  end)
end

return scrying
