-- The choices that the bot makes outside casting, combat and targeting.

local list = require "scripts.list"
local picks = require "scripts.judgement.picks"
local say = require "scripts.say"
local seat = require "scripts.seat"
local targeting = require "scripts.targeting"

local choices = {}

---The options of a question that asks for a colour.
choices.COLORS = { "white", "blue", "black", "red", "green" }

choices.discard_order = picks.discard_order

---Says why the first few cards of an order are the ones to go.
---@param game Game
---@param bot Player
---@param verb "discard"|"sacrifice"
---@param measure "power"|"visible_power"
---@param order Object[]
---@param count integer
local function explain_loss(game, bot, verb, measure, order, count)
  for place = 1, count do
    local card = order[place]
    game:explain(bot, verb, function()
      if card:is("land") then
        return ("It chooses %s to %s, as the land that it needs least."):format(card.label, verb)
      end
      local sentence = "It chooses %s to %s: the least %s (%d), then the least mana value (%d)."
      return sentence:format(card.label, verb, (measure:gsub("_", " ")), card[measure], card.mana_value)
    end)
  end
end

policy("discard", function(game, bot, count, cards)
  local order = picks.discard_order(game, bot, cards)
  explain_loss(game, bot, "discard", "power", order, count)
  return order
end)

policy("sacrifice", function(game, bot, creatures, count)
  local order = list.ascending(creatures, "visible_power", "mana_value")
  explain_loss(game, bot, "sacrifice", "visible_power", order, count)
  return order
end)

policy("legend", function(_, _, namesakes)
  return list.least(namesakes, "age")
end)

policy("damage order", function(_, _, blockers)
  return list.descending(blockers, "mana_value", "power")
end)

---The commonest colour among its opponents' known creatures. A tie goes by WUBRG.
---@param game Game
---@param bot Player
---@return string
local function commonest_color(game, bot)
  local commonest = list.greatest(choices.COLORS, function(color)
    return list.sum(bot.opponents, function(opponent)
      return game:count { type = "creature", color = color, controller = opponent }
    end)
  end)[1]
  game:explain(bot, "color", function()
    local opponents = say.all(bot.opponents, say.player)
    return ("It names %s, the commonest colour among the creatures of %s."):format(commonest, opponents)
  end)
  return commonest
end

---The opponent with the highest life, or with none on offer the strongest object.
---@param bot Player
---@param options Target[]
---@return Target?
local function best_target(bot, options)
  local opponent = list.find(seat.opponents_by_life(bot), function(player)
    return list.has(options, player)
  end)
  return opponent
    or targeting.strongest(list.filter(options, function(option)
      return not option.is_player
    end))
end

-- To any other question it gives the first option, which is yes or the least number.
policy("answer", function(game, bot, options)
  local first = options[1]
  if first == choices.COLORS[1] then
    return commonest_color(game, bot)
  elseif type(first) == "table" then
    return best_target(bot, options)
  end
  return first
end)

return choices
