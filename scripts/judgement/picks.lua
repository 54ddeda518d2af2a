-- Which cards the bot picks: to give up, to fetch, or to help.

local colors = require "scripts.lands.colors"
local list = require "scripts.list"
local memory = require "scripts.memory"
local say = require "scripts.say"
local seat = require "scripts.seat"
local worth = require "scripts.judgement.worth"

local picks = {}

---The mark on a permanent that the bot is about to lose, so that giving it up costs nothing.
picks.DOOMED = "doomed"

---The mana that it can count on by its next turn.
---@param game Game
---@param bot Player
---@return integer
local function mana_next_turn(game, bot)
  if bot.rules.mana ~= "lands" then
    return seat.funds(bot) + seat.turn_number(game, bot) + 1
  end
  local sources = list.filter(bot.permanents, function(permanent)
    return #permanent.mana_kinds > 0
  end)
  return #sources + math.min(#bot:cards("hand", { type = "land" }), bot.land_drops + 1)
end

---The dearest card that it can cast by its next turn, then the cheapest of the others. A land comes first when it
---has fewer than three.
---@param game Game
---@param bot Player
---@param cards Object[]
---@return Object[]
local function for_the_hand(game, bot, cards)
  local mana = mana_next_turn(game, bot)
  local wants_land = bot.rules.mana == "lands" and worth.lands_at_hand(game, bot) < 3
  return list.descending(cards, function(card)
    if card:is("land") then
      return wants_land and math.huge or -math.huge
    end
    return card.mana_value <= mana and card.mana_value or -card.mana_value
  end)
end

---@param bot Player
---@param card Object
---@return boolean
local function is_own_commander(bot, card)
  return card.commander and card.owner == bot
end

---The options, the one that it would pick first at the front.
---@param game Game
---@param bot Player
---@param options Object[]
---@param purpose Purpose
---@param count integer How many it will take.
---@param source? Object The card that has it pick.
---@return Object[]
function picks.order(game, bot, options, purpose, count, source)
  ---@param card Object
  ---@return number
  local function value(card)
    return card.zone == "hand" and purpose ~= "battlefield" and worth.card(game, card)
      or worth.permanent(game, card)
  end
  local is_gain = purpose == "hand" or purpose == "battlefield"
  local are_lands = not list.any(options, function(card)
    return not card:is("land")
  end)
  if is_gain and are_lands then
    return colors.best_lands(game, bot, options, count, purpose == "battlefield")
  elseif purpose == "hand" then
    return for_the_hand(game, bot, options)
  elseif is_gain or purpose == "favor" then
    return list.descending(options, function(card)
      return card.controller == bot and (card.tapped and 0.1 or 0) + value(card)
        or is_gain and value(card)
        or -1
    end)
  end
  return list.ascending(options, function(card)
    local is_spared = is_own_commander(bot, card) or (card == source and purpose == "bounce")
    return is_spared and 1 or 0
  end, function(card)
    local is_idle = purpose == "tap" and not worth.could_attack(game, card)
      or memory.is_marked(game, card, picks.DOOMED)
    local is_spent = card:is("land") and card.tapped
    return (is_idle and 0 or value(card))
      - (is_spent and 0.5 or 0)
      + (card:is("land") and #card.mana_kinds / 10 or 0)
  end)
end

---The first few in that order.
---@param game Game
---@param bot Player
---@param options Object[]
---@param purpose Purpose
---@param count integer
---@param source? Object
---@return Object[]
function picks.best(game, bot, options, purpose, count, source)
  return list.first(picks.order(game, bot, options, purpose, count, source), count)
end

---Cards in a bot's hand, with the one that it would part with first at the front. It gives up a land while it has
---more than enough, and otherwise a spell.
---@param game Game
---@param bot Player
---@param cards Object[]
---@return Object[]
function picks.discard_order(game, bot, cards)
  local order = list.ascending(cards, "power", "mana_value")
  if bot.rules.mana ~= "lands" then
    return order
  end
  local spare, rank = worth.lands_at_hand(game, bot) - worth.ENOUGH_LANDS, {}
  for _, card in ipairs(order) do
    rank[card] = not card:is("land") and 2 or spare > 0 and 1 or 3
    spare = spare - (card:is("land") and 1 or 0)
  end
  return list.ascending(order, function(card)
    return rank[card]
  end)
end

local GAINS = { hand = true, battlefield = true, favor = true }

---Whether it would hardly miss a card that it is free to give up: one that it cannot use, or a small token.
---@param game Game
---@param card Object
---@param purpose Purpose
---@return boolean
local function is_spare(game, card, purpose)
  if purpose == "sacrifice" then
    return card.token and worth.permanent(game, card) <= 2
  end
  return card.zone == "hand" and worth.card(game, card) < worth.CARD
end

---What it picks: all that it may gain, and of what it gives up, what it must and what it can spare.
---@param game Game
---@param bot Player
---@param options Object[]
---@param purpose Purpose
---@param least integer
---@param most integer
---@param source? Object
---@return Object[]
function picks.chosen(game, bot, options, purpose, least, most, source)
  local picked = picks.best(game, bot, options, purpose, most, source)
  while not GAINS[purpose] and #picked > least and not is_spare(game, picked[#picked], purpose) do
    picked[#picked] = nil
  end
  return picked
end

policy("pick", function(game, bot, options, purpose, least, most)
  local picked = picks.chosen(game, bot, options, purpose, least, most, game.source)
  -- What it takes into its hand is its own secret.
  if #picked > 0 and #options > #picked and purpose ~= "hand" and purpose ~= "put back" then
    game:explain(bot, "pick", function()
      local names = say.all(picked, function(card)
        return card.label
      end)
      return ("%s picks %s, as worth %s to it."):format(bot.name, names, GAINS[purpose] and "most" or "least")
    end)
  end
  return picked
end)

return picks
