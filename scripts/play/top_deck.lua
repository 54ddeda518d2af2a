-- No hand: the bot plays its top card for free, and its creatures are scaled to the turn.

local attach_equipment = require "scripts.play.equip"
local facts = require "scripts.facts"
local library = require "scripts.library"
local list = require "scripts.list"
local overload = require "scripts.play.overload"
local seat = require "scripts.seat"
local targeting = require "scripts.targeting"

local NAME = "top-deck"

---True the first time that it is asked in a turn.
---@param game Game
---@param bot Player
---@param what string
---@return boolean
local function first_this_turn(game, bot, what)
  local first = game:recall(bot, what) ~= game.turn
  game:remember(bot, what, game.turn)
  return first
end

---@param game Game
---@param bot Player
---@param card Object
---@param price integer
---@return boolean
local function is_playable(game, bot, card, price)
  return card.castable and targeting.is_useful(game, bot, card, card.script, price)
end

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
  for _ = 1, bot.library_size do
    local card = assert(bot.top_card)
    if game:recall(card, "passed over in turn") == game.turn then
      return
    elseif is_playable(game, bot, card, 0) then
      game:cast(card, { x = x_for(game, bot, card), pay = "free" }, id, function()
        return ("%s on turn %d."):format(why, seat.turn_number(game, bot))
      end)
      return overload(game, card, seat.funds(bot))
    end
    game:move(card, "library", { bottom = true })
    game:remember(card, "passed over in turn", game.turn)
    game:explain(bot, "no-target", function()
      return ("%s has no useful target, so it goes to the bottom."):format(card.name)
    end)
  end
end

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
  game:cast(card, { x = x, pay = "treasures" }, "treasure", function()
    return ("Its Treasures (%d) can pay the whole cost of its top card."):format(treasures)
  end)
  overload(game, card, seat.funds(bot))
  return true
end

---@param game Game
---@param creature Object
---@param power integer
local function set_bonus(game, creature, power)
  game:remember(creature, "bonus", power)
  game:modify(creature, { power = power, lasts = "forever", id = "bonus" })
end

---Gives a creature that the bot played its bonus, and a myriad token that of the creature that it copies.
---@param game Game
---@param creature Object
---@param event GameEvent
local function give_bonus(game, creature, event)
  local bot = creature.owner
  if event.cause == "cast" and bot.rules.play == NAME and creature:is("creature") then
    local turn = seat.turn_number(game, bot)
    game:remember(creature, "bonus value", event.amount)
    set_bonus(game, creature, turn - event.amount)
    game:explain(bot, "bonus", function()
      return ("%s gets %+d/+0: turn %d less mana value %d."):format(
        creature.name,
        turn - event.amount,
        turn,
        event.amount
      )
    end)
  elseif event.cause == "myriad" and game:recall(assert(event.other), "bonus") then
    game:remember(creature, "bonus value", game:recall(assert(event.other), "bonus value"))
    set_bonus(game, creature, game:recall(assert(event.other), "bonus"))
  end
end

---@param game Game
local function update_live_bonuses(game)
  for _, creature in ipairs(list.join(game:find { inert = false }, game:find { inert = true })) do
    local mana_value = game:recall(creature, "bonus value")
    if mana_value and creature.owner.rules.power_bonus == "live" then
      set_bonus(game, creature, seat.turn_number(game, creature.owner) - mana_value)
    end
  end
end

play_method(NAME) {
  help = "It has no hand, and plays its top card for free. A creature gets +(turn - mana value)/+0.",
  policy("main", function(game, bot)
    if first_this_turn(game, bot, "free card in turn") then
      play_free_card(game, bot)
      return true
    end
    return buy_top_card(game, bot) or attach_equipment(game, bot)
  end),
  instead("draws for turn", function(game, bot)
    game:remember(bot, facts.NO_DRAW_STEP, true)
    return true
  end),
  instead("draws", function(game, bot)
    if game.active == bot and first_this_turn(game, bot, "extra card in turn") then
      play_top_card(game, bot, "extra-card", "The first extra card that it would draw is played for free")
    end
    return true
  end),
  instead("moves", function(game, card, event)
    if event.to == "hand" and not card.token and card.owner.rules.play == NAME then
      game:move(card, card.commander and "command" or "library")
      return true
    end
  end),
  on("enters", give_bonus),
}

option "power_bonus" {
  help = "When the power bonus of a creature played off the top is worked out.",
  default = "on_entry",
  value "on_entry" { help = "Once, as it enters." },
  value "live" { help = "It follows the turn number.", on("round", update_live_bonuses) },
}
