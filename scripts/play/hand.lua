-- What all the ways of playing with a hand share: drawing, milling, ranking cards and casting a plan.

local equipment = require "scripts.play.equipment"
local list = require "scripts.list"
local overload = require "scripts.play.overload"
local say = require "scripts.say"
local seat = require "scripts.seat"
local targeting = require "scripts.targeting"
local x_spell = require "scripts.play.x_spell"

local hand = {}

local OPENING_HAND = 2
---Holding this many cards, it draws one and not two.
local FULL_HAND = 4

---A spell that the bot can afford. In its price and its mana value, X counts as 1.
---@alias Castable Spell

---What the bot has to spend.
---@class Purse
---@field bot Player Whose it is.
---@field funds integer Its pool and its Treasures.
---@field colored boolean Whether colour matters.

---A way to choose what to cast.
---@class Preference
---@field id string The reason's id for each card that it casts.
---@field plan fun(ranked: Castable[], purse: Purse): Castable[] The cards to cast, in rank.
---@field says fun(next: Castable, plan: Castable[], purse: Purse): string Why that card is cast now.

---@param spell Castable
---@return Object
local function card_of(spell)
  return spell.card
end

---Whether these cards, which cost `spent` together, can all be paid for.
---@param purse Purse
---@param plan Castable[]
---@param spent integer
---@return boolean
function hand.affords(purse, plan, spent)
  return spent <= purse.funds and (not purse.colored or purse.bot:can_cast(list.map(plan, card_of), 1))
end

---The highest mana value first, then the commander, then the greatest power, then the oldest.
---@param a Castable
---@param b Castable
---@return boolean
local function outranks(a, b)
  if a.mana_value ~= b.mana_value then
    return a.mana_value > b.mana_value
  end
  if a.commander ~= b.commander then
    return a.commander
  end
  return a.power > b.power
end

---The spells that it can afford and has a use for, in rank. X counts as 1 while it chooses.
---@param game Game
---@param purse Purse
---@param spells Spell[]
---@return Castable[]
local function rank(game, purse, spells)
  local ranked = list.filter(spells, function(spell)
    spell.price, spell.mana_value = spell.price + spell.x_count, spell.mana_value + spell.x_count
    return spell.price <= purse.funds
      and (not purse.colored or purse.bot:can_cast(spell.card, 1))
      and (
        not spell.has_target
        or targeting.is_useful(game, purse.bot, spell.card, spell.card.script, spell.price)
      )
  end)
  table.sort(ranked, outranks)
  return ranked
end

---@param spell Castable
---@return boolean
local function has_no_x(spell)
  return spell.x_count == 0
end

---Casts the next card of the plan, which is made anew each time, as a spell may draw cards or make mana.
---@param game Game
---@param purse Purse
---@param preference Preference
---@param spells Spell[]
---@return boolean acted
local function cast_next(game, purse, preference, spells)
  local plan = preference.plan(rank(game, purse, spells), purse)
  local spell = list.find(plan, has_no_x) or plan[1]
  if not spell then
    return false
  end
  local how = spell.x_count > 0 and { x = #plan == 1 and x_spell.greatest_x(purse.bot, spell) or 1 } or nil
  game:cast(spell.card, how, preference.id, function()
    return preference.says(spell, plan, purse)
  end)
  overload.if_covered(game, spell.card, purse.funds - list.sum(plan, "price"))
  return true
end

---Casts one card, or says why it casts no more.
---@param game Game
---@param bot Player
---@param prefer fun(game: Game, bot: Player): Preference
---@return boolean acted
local function cast_or_save(game, bot, prefer)
  local funds = seat.funds(bot)
  local spells = bot:spells(funds)
  if #spells > 0 then
    local purse = { bot = bot, funds = funds, colored = bot.rules.mana ~= "wild" }
    if cast_next(game, purse, prefer(game, bot), spells) then
      return true
    end
  end
  if funds > 0 then
    game:explain(bot, "saves", function()
      local held = say.count(#bot.hand, "card")
      return ("It saves its %d mana: it holds %s, and can put none to use."):format(funds, held)
    end)
  end
  return false
end

---The rules of a play method that uses a hand.
---@param prefer fun(game: Game, bot: Player): Preference
---@return Part[]
function hand.rules(prefer)
  return {
    on("setup", function(game, bot)
      game:draw(bot, math.min(OPENING_HAND, bot.library_size))
    end),
    instead("draws for turn", function(_, bot)
      return #bot.hand >= FULL_HAND and 1 or 2
    end),
    instead("mills", function(_, _, event)
      return math.floor(event.amount / 2)
    end),
    policy("main", function(game, bot)
      return cast_or_save(game, bot, prefer) or equipment.attach_one(game, bot)
    end),
  }
end

return hand
