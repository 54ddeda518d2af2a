-- Words for what another player does with their own cards. The game does it for a bot, and tells a person.

local Ledger = require "scripts.judgement.ledger"
local Scope = require "scripts.words.scope"
local define = require "scripts.words.define"
local describe = require "scripts.words.describe"
local linked = require "scripts.linked"
local list = require "scripts.list"
local word = require "scripts.words.word"

---@class OwnCards
---@field count? Number All that fit unless given.
---@field filter? Filter
---@field from Zone From the library, they are its top cards.
---@field to Zone
---@field tapped? boolean
---@field shuffle? boolean The library is then shuffled.
---@field bottom? boolean They go to the bottom of the library, in a random order.
---@field dearest? boolean Whoever controls the effect picks, and takes the highest mana value.

local PURPOSES = { battlefield = "battlefield", hand = "hand", library = "put back" }
---What a card in each zone is worth to its owner.
local WORTH_IN = { battlefield = 3, hand = 1.5, graveyard = 0.1, library = 0.05, exile = 0 }

---@param cards OwnCards
---@param count Number?
---@return string
local function in_words(cards, count)
  local noun = describe.filter(cards.filter or {}, cards.from ~= "battlefield" and "card" or nil)
  local which = count and describe.count(count, noun) or "each " .. noun
  local from = cards.from == "library" and "the top of their library"
    or cards.from == "battlefield" and "play"
    or "their " .. cards.from
  local to = cards.to == "library"
      and (cards.shuffle and "their library, and shuffles" or cards.bottom and "the bottom of their library, in a random order" or "the top of their library")
    or cards.to == "exile" and "exile"
    or (cards.to == "battlefield" and "the " or "their ") .. cards.to
  local pick = cards.dearest and " (the highest mana value)" or ""
  if cards.from == "hand" and cards.to == "graveyard" then
    return ("discards %s%s"):format(which, pick)
  end
  return ("moves %s%s from %s to %s%s"):format(which, pick, from, to, cards.tapped and ", tapped" or "")
end

---@param scope Scope
---@param player Player
---@param cards OwnCards
---@return Object[]
local function that_fit(scope, player, cards)
  local all = cards.from == "battlefield" and linked.wholes(player.permanents)
    or cards.from == "library" and player.library
    or player:cards(cards.from, {}, scope.this)
  return list.filter(all, function(card)
    return Scope.fits(scope, card, cards.filter or {})
  end)
end

---Whether the game holds all of a player's cards of that kind.
---@param game Game
---@param player Player
---@param cards OwnCards
---@return boolean
local function is_held(game, player, cards)
  local is_shown = game.boards_known or (cards.filter or {}).type == "creature"
  return player.bot or (cards.from == "battlefield" and is_shown)
end

---@param scope Scope
---@param player Player
---@param cards OwnCards
---@return Object[]
local function picked(scope, player, cards)
  local options, count = that_fit(scope, player, cards), cards.count and Scope.count(scope, cards.count)
  if not count or cards.from == "library" or cards.dearest then
    return list.first(cards.dearest and list.descending(options, "mana_value") or options, count or #options)
  end
  local purpose = cards.from == "battlefield"
      and (cards.to == "hand" and "bounce" or cards.to == "exile" and "exile" or "sacrifice")
    or PURPOSES[cards.to]
    or "exile"
  return scope.game:pick(player, options, purpose, count)
end

---@param game Game
---@param cards Object[]
---@return Object[]
local function in_random_order(game, cards)
  local mixed = {}
  for place, card in ipairs(cards) do
    table.insert(mixed, game:roll(place), card)
  end
  return mixed
end

---Each of those players moves cards of their own: `move_own({ count = 1, from = "hand", to = "exile" }, each_opponent)`.
---Those that the game holds are then `those`. From a hand to a graveyard, it is a discard.
---@type fun(cards: OwnCards, whom: Things): Effect
move_own = define.effect "move_own" {
  is_private = true,
  says = function(cards, whom)
    return describe.whom(whom) .. " " .. in_words(cards, cards.count)
  end,
  run = function(scope, cards, whom)
    local game = scope.game
    if cards.from == "battlefield" then
      game:check_boards()
    end
    local all, told = {}, {}
    for _, player in ipairs(Scope.players(scope, whom)) do
      local is_known = is_held(game, player, cards)
      -- What the game does hold of a person's graveyard goes with the rest.
      local moved = (is_known or not cards.count) and picked(scope, player, cards) or {}
      local is_a_discard = cards.from == "hand" and cards.to == "graveyard"
      local how = { tapped = cards.tapped, bottom = cards.bottom, cause = is_a_discard and "discard" or nil }
      game:move(cards.bottom and in_random_order(game, moved) or moved, cards.to, how)
      all = list.join(all, linked.wholes(moved))
      if player.bot and cards.shuffle then
        game:shuffle(player)
      elseif not is_known then
        local count = cards.count and Scope.count(scope, cards.count)
        local what = in_words(cards, count)
        game:instruct(("%s %s%s."):format(player.name, what, scope.is_optional and ", if they wish" or ""))
        told[#told + 1] = player
        if is_a_discard then
          game:discarded(player, count)
        end
      end
    end
    Scope.leave(scope, all, told)
  end,
  weigh = function(scope, cards, whom)
    for _, player in ipairs(Scope.players(scope, whom)) do
      local count = cards.count and Scope.count(scope, cards.count)
      local known = is_held(scope.game, player, cards) and #that_fit(scope, player, cards)
      local gain = (WORTH_IN[cards.to] - WORTH_IN[cards.from]) * (cards.dearest and 1.5 or 1)
      Ledger.favor(scope, player, gain * math.min(count or math.huge, known or count or 2))
    end
    scope.those = {}
  end,
}

---Each of those players picks one of their own creatures, with that one as `current`.
---@type fun(whom: Things, effect: Effect): Effect
with_own_creature = define.effect "with_own_creature" {
  says = "for a creature that $1 picks of their own, $2",
  run = function(scope, whom, effect)
    scope.game:check_boards()
    for _, player in ipairs(Scope.players(scope, whom)) do
      local options = linked.wholes(player.creatures)
      local one = scope.ledger and options[1]
        or not scope.ledger and scope.game:pick(player, options, "favor", 1)[1]
      if one then
        Scope.run(word.with(scope, { current = one }), effect)
      end
    end
  end,
}
