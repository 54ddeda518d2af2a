-- How a card that the bot weighs takes its place in a plan: in which way, for which X, and after which questions.

local list = require "scripts.list"
local memory = require "scripts.memory"
local spells = require "scripts.judgement.spells"
local worth = require "scripts.judgement.worth"

local weighed = {}

local PUT_BACK = "put back"

---The greatest X, if it has one. A bot that keeps its mana spends its pool on X, and not its Treasures.
---Nor does it convoke with creatures that could attack.
---@param game Game
---@param bot Player
---@param spell Castable
---@return integer?
local function most_x(game, bot, spell)
  local most = bot:greatest_x(spell)
  local kept = bot.rules.mana ~= "lands" and spell.x_count > 0 and math.ceil(#bot.treasures / spell.x_count)
    or 0
  if most and spell.card:has("convoke") then
    kept = kept
      + #list.filter(bot.creatures, function(creature)
        return creature.visible_power > 0 and worth.could_attack(game, creature)
      end)
  end
  return most and math.max(math.min(most, 1), most - kept)
end

---Whether it can pay for a spell and has a use for it. Leaves its verdict in the spell.
---@param game Game
---@param bot Player
---@param spell Castable
---@return boolean
function weighed.is_useful(game, bot, spell)
  if
    memory.is_marked(game, spell.card, PUT_BACK) or not bot:can_cast({ spell }, math.min(spell.x_count, 1))
  then
    return false
  end
  -- Creatures, the graveyard or life may pay what its mana cannot.
  spell.price = math.min(spell.price, bot.funds)
  spell.verdict = spells.verdict(
    game,
    bot,
    spell.card,
    { way = spell.way, price = spell.price - spell.x_count, most_x = most_x(game, bot, spell) }
  )
  return spell.verdict.value > 0
end

---Whether a spell's way lets it be cast from somewhere, and so is not one to take with a permit.
---@param spell Spell
---@return boolean
function weighed.is_a_leave(spell)
  local part = spells.way_of(spell.card, spell.way)
  return spell.way ~= nil
    and (part and part.from ~= nil or not part and not list.has(spell.card.faces, spell.way))
end

---Of the ways to cast one card, the one that it prefers or that does most; then the cheapest.
---@param ranked Castable[]
---@return Castable[]
function weighed.one_way_each(ranked)
  if not list.any(ranked, function(spell)
    return spell.way
  end) then
    return ranked
  end
  return list.filter(ranked, function(spell)
    local ways = list.filter(ranked, function(other)
      return other.card == spell.card
    end)
    return spell
      == list.greatest(ways, function(way)
        return way.verdict and way.verdict.value + (way.verdict.is_preferred and 100 or 0) or 0
      end, function(way)
        return -way.price
      end)[1]
  end)
end

---The spells that it would spend mana on, if it had the mana.
---@param game Game
---@param bot Player
---@param cards Object[]
---@return Object[]
function weighed.worth_mana(game, bot, cards)
  return list.filter(cards, function(card)
    local is_in_reach = card.price <= bot.funds + 2
    return is_in_reach
      and (not spells.is_weighed(card) or spells.verdict(game, bot, card, { x = 1 }).value > 0)
  end)
end

---Asks the table what only it knows, now that the spell is next. Gives how to cast it, or nothing if it must wait.
---@param game Game
---@param bot Player
---@param spell Castable
---@return Casting?
function weighed.confirmed(game, bot, spell)
  local card, verdict = spell.card, spell.verdict
  local is_wanted = not verdict.hopes or verdict.hopes()
  if is_wanted and not game.boards_known and verdict.by_hand then
    local question = ("%s would cast %s. Has it any use now?\n%s"):format(
      bot.name,
      card.name,
      verdict.by_hand
    )
    is_wanted = game:ask_yes_no(nil, question)
  end
  if not is_wanted then
    memory.mark(game, card, PUT_BACK)
    game:explain(bot, "no-use", "A card of its hand has no use now, and waits.")
  end
  return is_wanted and { x = verdict.x, way = spell.way } or nil
end

return weighed
