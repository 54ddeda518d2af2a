-- What all the ways of playing with a hand share: drawing, milling, ranking cards and casting a plan.

local attach_equipment = require "scripts.play.equip"
local list = require "scripts.list"
local overload = require "scripts.play.overload"
local say = require "scripts.say"
local seat = require "scripts.seat"
local targeting = require "scripts.targeting"

local hand = {}

local OPENING_HAND = 2
local FULL_HAND = 4

---A spell that the bot can afford. In its price and its mana value, X counts as 1.
---@alias Castable Spell

---What the bot has to spend.
---@class Purse
---@field bot Player
---@field funds integer
---@field colored boolean Whether colour matters.

---A way to choose what to cast.
---@class Preference
---@field id string
---@field plan fun(ranked: Castable[], purse: Purse): Castable[] The cards to cast, in rank.
---@field says fun(next: Castable, plan: Castable[], purse: Purse): string

---Whether these cards, which cost `spent` together, can all be paid for.
---@param purse Purse
---@param plan Castable[]
---@param spent integer
---@return boolean
function hand.affords(purse, plan, spent)
  if spent > purse.funds or not purse.colored then
    return spent <= purse.funds
  end
  local cards = {}
  for place, entry in ipairs(plan) do
    cards[place] = entry.card
  end
  return purse.bot:can_cast(cards, 1)
end

---The highest mana value first, then the commander, then the greatest power, then the oldest.
---@param a Castable
---@param b Castable
---@return boolean
local function outranks(a, b)
  if a.mana_value ~= b.mana_value then
    return a.mana_value > b.mana_value
  end
  local is_commander = a.card.commander
  if is_commander ~= b.card.commander then
    return is_commander
  end
  return a.card.power > b.card.power
end

---@param game Game
---@param purse Purse
---@param spells Spell[]
---@return Castable[]
local function rank(game, purse, spells)
  local ranked = list.filter(spells, function(spell)
    spell.price, spell.mana_value = spell.price + spell.x_count, spell.mana_value + spell.x_count
    return spell.price <= purse.funds
      and (not purse.colored or purse.bot:can_cast(spell.card, 1))
      and targeting.is_useful(game, purse.bot, spell.card, spell.card.script, spell.price)
  end)
  table.sort(ranked, outranks)
  return ranked
end

---@param entry Castable
---@return boolean
local function has_no_x(entry)
  return entry.x_count == 0
end

---@param game Game
---@param bot Player
---@param funds integer
---@return false acted
local function save(game, bot, funds)
  if funds > 0 then
    game:explain(bot, "saves", function()
      return ("It saves its %d mana: it holds %s, and can put none to use."):format(
        funds,
        say.count(#bot.hand, "card")
      )
    end)
  end
  return false
end

---How many of a card's coloured pips the pool cannot pay, so that Treasures must.
---@param bot Player
---@param card Object
---@return integer
local function pips_lacking(bot, card)
  local pool, lacking = bot.pool, 0
  for kind in card.cost:gmatch("{([WUBRGC])}") do
    pool[kind] = pool[kind] - 1
    lacking = lacking + (pool[kind] < 0 and 1 or 0)
  end
  return math.max(lacking - pool.P, 0)
end

---Casts the next card of the plan. It is made anew each time, as a spell may draw cards or make mana.
---@param game Game
---@param bot Player
---@param prefer fun(game: Game, bot: Player): Preference
---@return boolean acted
local function cast_next(game, bot, prefer)
  local funds = seat.funds(bot)
  local spells = bot:spells(funds)
  if #spells == 0 then
    return save(game, bot, funds)
  end
  local preference = prefer(game, bot)
  local purse = { bot = bot, funds = funds, colored = bot.rules.mana ~= "wild" }
  local plan = preference.plan(rank(game, purse, spells), purse)
  local entry = list.find(plan, has_no_x) or plan[1]
  if not entry then
    return save(game, bot, funds)
  end
  local x = math.min(entry.x_count, 1)
  if x > 0 and #plan == 1 then
    x = math.max(1, 1 + math.floor((bot.mana + pips_lacking(bot, entry.card) - entry.price) / entry.x_count))
  end
  game:cast(entry.card, x > 0 and { x = x } or nil, preference.id, function()
    return preference.says(entry, plan, purse)
  end)
  local leftover = purse.funds
  for _, planned in ipairs(plan) do
    leftover = leftover - planned.price
  end
  overload(game, entry.card, leftover)
  return true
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
      return cast_next(game, bot, prefer) or attach_equipment(game, bot)
    end),
  }
end

return hand
