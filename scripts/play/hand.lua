-- What all the ways of playing with a hand share: drawing, milling, ranking cards and casting a plan.

local abilities = require "scripts.play.abilities"
local after_combat = require "scripts.play.after_combat"
local colors = require "scripts.lands.colors"
local drop = require "scripts.lands.drop"
local equipment = require "scripts.play.equipment"
local list = require "scripts.list"
local opening = require "scripts.lands.opening"
local overload = require "scripts.play.overload"
local patience = require "scripts.play.patience"
local reserve = require "scripts.attack.reserve"
local say = require "scripts.say"
local seat = require "scripts.seat"
local targeting = require "scripts.targeting"
local weighed = require "scripts.play.weighed"
local x_spell = require "scripts.play.x_spell"

local hand = {}

local OPENING_HAND = 2
---Holding this many cards, it draws one and not two.
local FULL_HAND = 4

---A spell that the bot can afford. In its price and its mana value, X counts as 1.
---@class Castable: Spell
---@field verdict? any What the bot makes of it, if it is made of words.

---What the bot has to spend.
---@class Purse
---@field bot Player Whose it is.
---@field funds integer Its pool, its Treasures and its other sources.
---@field colored boolean Whether colour matters.

---A way to choose what to cast.
---@class Preference
---@field id string The reason's id for each card that it casts.
---@field plan fun(ranked: Castable[], purse: Purse): Castable[] The cards to cast, in rank.
---@field says fun(next: Castable, plan: Castable[], purse: Purse): string Why that card is cast now.
---@field finishes? fun(spells: Spell[]): boolean Casts a spell that is of use only with others, before any plan.
---@field outbids? fun(plan: Castable[], purse: Purse): boolean Spends the mana on something better than the plan.

---Whether these cards, which cost `spent` together, can all be paid for.
---@param purse Purse
---@param plan Castable[]
---@param spent integer
---@return boolean
function hand.affords(purse, plan, spent)
  return spent <= purse.funds and (not purse.colored or purse.bot:can_cast(plan, 1))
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
---@param spells any[] Spells, which it changes.
---@return Castable[]
local function rank(game, purse, spells)
  local ranked = list.filter(spells, function(spell)
    spell.price, spell.mana_value = spell.price + spell.x_count, spell.mana_value + spell.x_count
    if spell.composed and (spell.way or not (spell.card.script or {}).target) then
      return weighed.is_useful(game, purse.bot, spell)
    end
    return spell.price <= purse.funds
      and (not purse.colored or purse.bot:can_cast(spell.card, 1))
      and (
        not spell.has_target
        or targeting.is_useful(game, purse.bot, spell.card, spell.card.script, spell.price)
      )
  end)
  ranked = weighed.one_way_each(ranked)
  table.sort(ranked, outranks)
  return ranked
end

---@param spell Castable
---@return boolean
local function has_no_x(spell)
  return spell.x_count == 0
end

---What is left to choose from and to spend, once the tax for a better attack is kept back.
---@param game Game
---@param purse Purse
---@param preference Preference
---@param ranked Castable[]
---@return Castable[]
---@return Purse
local function after_taxes(game, purse, preference, ranked)
  ---@param funds integer
  ---@return Castable[], Purse
  local function with_only(funds)
    local within = list.filter(ranked, function(spell)
      return funds == purse.funds or spell.price <= funds and has_no_x(spell)
    end)
    return within, { bot = purse.bot, funds = funds, colored = purse.colored }
  end
  return with_only(purse.funds - reserve.mana(game, purse.bot, function(funds)
    return list.sum(preference.plan(with_only(funds)), "price")
  end))
end

---Casts the next card of the plan, which is made anew each time, as a spell may draw cards or make mana.
---@param game Game
---@param purse Purse
---@param preference Preference
---@param spells Spell[]
---@param only? fun(card: Object): any
---@return boolean acted
local function cast_next(game, purse, preference, spells, only)
  local ranked = rank(game, purse, spells)
  if reserve.is_its_way(purse.bot) then
    ranked, purse = after_taxes(game, purse, preference, ranked)
  end
  local plan = preference.plan(only and list.filter(ranked, function(spell)
    return only(spell.card)
  end) or ranked, purse)
  local spell = list.find(plan, has_no_x) or plan[1]
  if not spell then
    return false
  elseif preference.outbids and not only and preference.outbids(plan, purse) then
    return true
  end
  local how = spell.x_count > 0 and { x = #plan == 1 and x_spell.greatest_x(purse.bot, spell) or 1 } or nil
  if spell.verdict then
    how = weighed.confirmed(game, purse.bot, spell)
    if not how then
      return true
    end
  end
  game:cast(spell.card, how, preference.id, function()
    return preference.says(spell, plan, purse)
  end)
  overload.if_covered(game, spell.card, purse.funds - list.sum(plan, "price"))
  return true
end

---@param game Game
---@param bot Player
---@param prefer fun(game: Game, bot: Player): Preference
---@param only? fun(card: Object): any
---@return boolean acted
local function cast_one(game, bot, prefer, only)
  local funds = seat.funds(bot)
  local spells = bot:spells(funds, true)
  local purse = { bot = bot, funds = funds, colored = bot.rules.mana ~= "wild" }
  if #spells == 0 then
    return false
  end
  local preference = prefer(game, bot)
  return preference.finishes and preference.finishes(spells)
    or cast_next(game, purse, preference, spells, only)
end

---Plays its land, unless a spell should come first: one with landfall, or any before a land that returns a land.
---@param game Game
---@param bot Player
---@param prefer fun(game: Game, bot: Player): Preference
---@return boolean acted
local function play_land(game, bot, prefer)
  local choice = bot.land_drops > 0
    and drop.choose(game, bot, function()
      return weighed.worth_mana(game, bot, colors.spells_at_hand(bot))
    end)
  if
    choice
    and (
      choice.has_toll
      or not (
        list.any(bot.hand, drop.has_landfall) and cast_one(game, bot, prefer, drop.has_landfall)
        or choice.returns and cast_one(game, bot, prefer)
      )
    )
  then
    drop.play(game, choice)
  end
  return not not choice or drop.fetch(game, bot)
end

---An ability that can wait for the end step before its next turn leaves the mana for a response.
---@param game Game
---@param bot Player
---@return boolean acted
local function use_an_ability(game, bot)
  local held = patience.mana_held(bot)
  return abilities.use_one(game, bot, held > 0 and function(ability)
    return ability.during or ability.own_turn or ability.price <= bot.funds - held
  end or nil)
end

---@param game Game
---@param bot Player
---@return false
local function say_why_no_more(game, bot)
  local funds = seat.funds(bot)
  if patience.mana_held(bot) > 0 then
    game:explain(
      bot,
      "holds-mana",
      ("It has no spell to cast, and keeps its %d mana for others' turns."):format(funds)
    )
  elseif funds > 0 then
    game:explain(bot, "saves", function()
      local verb = bot.rules.mana == "lands" and "It leaves %d mana unspent" or "It saves its %d mana"
      return (verb .. ": it holds %s, and can put none to use."):format(funds, say.count(#bot.hand, "card"))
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
      if bot.rules.mana == "lands" then
        opening.deal(game, bot)
      else
        game:draw(bot, math.min(OPENING_HAND, bot.library_size))
      end
    end),
    instead("draws for turn", function(_, bot)
      return (bot.rules.mana == "lands" or #bot.hand >= FULL_HAND) and 1 or 2
    end),
    instead("mills", function(game, bot, event)
      local half = bot.rules.mana ~= "lands" and math.floor(event.amount / 2)
      if half then
        game:note(("%s has no lands in its deck, so it mills %d of %d."):format(bot.name, half, event.amount))
      end
      return half or event.amount
    end),
    on("upkeep", function(game, bot)
      abilities.use_in_upkeep(game, bot)
    end),
    policy("main", function(game, bot)
      return bot.rules.mana == "lands" and play_land(game, bot, prefer)
        or cast_one(game, bot, prefer)
        or not reserve.is_kept(game, bot) and (equipment.attach_one(game, bot) or use_an_ability(game, bot))
        or say_why_no_more(game, bot)
    end),
    policy("second main", function(game, bot)
      -- Combat may have drawn it cards, given it mana, or sent its commander home.
      local has_fought = bot.this_turn.attackers > 0
      local has_lands = bot.rules.mana == "lands"
      return after_combat.attack_again(game, bot)
        or has_lands and play_land(game, bot, prefer)
        or has_fought and (has_lands or bot.rules.play == "best") and cast_one(game, bot, prefer)
        or use_an_ability(game, bot)
    end),
  }
end

return hand
