-- No hand: the bot plays its top card for free, and its creatures are scaled to the turn.

local abilities = require "scripts.play.abilities"
local bonus = require "scripts.play.bonus"
local equipment = require "scripts.play.equipment"
local facts = require "scripts.facts"
local library = require "scripts.library"
local list = require "scripts.list"
local memory = require "scripts.memory"
local offers = require "scripts.judgement.offers"
local overload = require "scripts.play.overload"
local seat = require "scripts.seat"
local targeting = require "scripts.targeting"

local NAME = "top-deck"
local PASSED_OVER = "passed over"

---A card that it is forbidden to cast counts as having no useful target.
---@param game Game
---@param bot Player
---@param card Object
---@param price integer What it would pay.
---@return boolean
local function is_playable(game, bot, card, price)
  return card.castable
    and bot:can_cast(card, 0, "free")
    and targeting.is_useful(game, bot, card, card.script, price)
end

---X is the turn number.
---@param game Game
---@param bot Player
---@param card Object
---@return integer
local function x_for(game, bot, card)
  return card.x_count > 0 and seat.turn_number(game, bot) or 0
end

---Plays the top card for free. One with no useful target goes to the bottom, and the next is tried.
---@param game Game
---@param bot Player
---@param id string
---@param why string
local function play_top_card(game, bot, id, why)
  if bot.library_size == 0 then
    library.run_out(game, bot)
  end
  local card = bot.top_card
  while card and not memory.is_marked(game, card, PASSED_OVER) do
    if is_playable(game, bot, card, 0) then
      game:cast(card, { x = x_for(game, bot, card), pay = "free" }, id, function()
        return ("%s on turn %d."):format(why, seat.turn_number(game, bot))
      end)
      return overload.if_covered(game, card, seat.funds(bot))
    end
    if #card.faces > 0 and offers.take(game, bot, card, { cost = "0" }, id, why .. ".") then
      return
    end
    game:move(card, "library", { bottom = true })
    memory.mark(game, card, PASSED_OVER)
    game:explain(bot, "no-target", ("%s has no useful target, so it goes to the bottom."):format(card.name))
    card = bot.top_card
  end
end

---Its commander once the turn number covers the cost with tax, and otherwise its top card.
---@param game Game
---@param bot Player
local function play_free_card(game, bot)
  local turn = seat.turn_number(game, bot)
  local commander = list.find(bot.command, function(card)
    return card.price <= turn and is_playable(game, bot, card, 0)
  end)
  if not commander then
    return play_top_card(game, bot, "top-card", "Its top card is free")
  end
  local why = ("Turn %d covers its commander's cost of %d."):format(turn, commander.price)
  game:cast(commander, { x = x_for(game, bot, commander), pay = "free" }, "commander", why)
end

---Casts the top card if its Treasures can pay the whole cost.
---@param game Game
---@param bot Player
---@return boolean acted
local function buy_top_card(game, bot)
  local card, treasures = bot.top_card, #bot.treasures
  if not card or treasures == 0 then
    return false
  end
  local x = x_for(game, bot, card)
  local price = card.price + x * card.x_count
  if not (bot:can_cast(card, x, "treasures") and is_playable(game, bot, card, price)) then
    return false
  end
  local why = ("Its Treasures (%d) can pay the whole cost of its top card."):format(treasures)
  game:cast(card, { x = x, pay = "treasures" }, "treasure", why)
  overload.if_covered(game, card, seat.funds(bot))
  return true
end

play_method(NAME) {
  help = "It has no hand, and plays its top card for free. A creature gets +(turn - mana value)/+0.",

  policy("main", function(game, bot)
    if memory.first_time(game, bot, "free card") then
      play_free_card(game, bot)
      return true
    end
    return buy_top_card(game, bot) or equipment.attach_one(game, bot) or abilities.use_one(game, bot)
  end),

  instead("draws for turn", function(game, bot)
    game:remember(bot, facts.NO_DRAW_STEP, true)
    return true
  end),

  -- The first extra card on its own turn is played. Any other draw does nothing.
  instead("draws", function(game, bot)
    if game.active == bot and memory.first_time(game, bot, "extra card") then
      play_top_card(game, bot, "extra-card", "The first extra card that it would draw is played for free")
    end
    return true
  end),

  -- What would go to its hand goes on top of its library, or to the command zone.
  instead("moves", function(game, card, event)
    if event.to == "hand" and not card.token and card.owner.rules.play == NAME then
      game:move(card, card.commander and "command" or "library")
      return true
    end
  end),

  on("enters", function(game, permanent, event)
    if event.cause == "cast" and permanent.owner.rules.play == NAME and permanent:is("creature") then
      bonus.give(game, permanent, event.amount)
    elseif event.cause == "myriad" then
      bonus.share(game, permanent, assert(event.other))
    end
  end),
}
