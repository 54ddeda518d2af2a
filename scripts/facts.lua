-- What cards need to know of people, whose lands and hands the game does not hold.

local Scope = require "scripts.words.scope"
local describe = require "scripts.words.describe"
local list = require "scripts.list"
local word = require "scripts.words.word"

local facts = {}

---What counts, where cards count kinds.
facts.COUNTED = {
  types = {
    "artifact",
    "battle",
    "creature",
    "enchantment",
    "instant",
    "kindred",
    "land",
    "planeswalker",
    "sorcery",
  },
  ["basic land types"] = { "Plains", "Island", "Swamp", "Mountain", "Forest" },
}

---What a play method remembers of a bot that has no draw step.
facts.NO_DRAW_STEP = "no draw step"

---How many lands a player controls.
---@param game Game
---@param player Player
---@return integer
function facts.lands(game, player)
  if player.bot then
    return game:count { type = "land", controller = player }
  end
  return game:fact(player, "lands", ("How many lands does %s have?"):format(player.name))
end

---How many of a player's lands are untapped now. Where boards are known, all are.
---@param game Game
---@param player Player
---@return integer
function facts.untapped_lands(game, player)
  if player.bot then
    return game:count { type = "land", controller = player, tapped = false }
  elseif game.boards_known then
    return facts.lands(game, player)
  end
  return game:ask_number(player, ("How many untapped lands does %s have?"):format(player.name))
end

---The mana that a player can visibly make: their lands, a bot's pool, and their Treasures.
---@param game Game
---@param player Player
---@return integer
function facts.visible_mana(game, player)
  return (player.bot and player.mana or 0) + facts.lands(game, player) + #player.treasures
end

---Whether a player's turns have a draw step. A play method may do away with it.
---@param game Game
---@param player Player
---@return boolean
function facts.has_draw_step(game, player)
  return not game:recall(player, facts.NO_DRAW_STEP)
end

---How many cards a player holds.
---@param game Game
---@param player Player
---@return integer
function facts.hand_size(game, player)
  return game:fact(player, "hand", ("How many cards does %s hold?"):format(player.name))
end

---@param subtype string|table
---@return boolean
local function is_of_creatures(subtype)
  -- Not at the top of the file, since the reader loads only when a card needs it.
  local known = require("scripts.reader.subtypes")[subtype]
  return not known or known.of == "creature"
end

---The filter of things that people may have and the game not know of, with the zone if that is not the battlefield.
---@param things any
---@return Filter?
---@return Zone?
function facts.unreported(things)
  if word.is_a(things, "cards_in") and things[3] and not word.is_a(things[3], "you") then
    return things[2] or {}, things[1]
  end
  local filter = word.is_a(things, "each") and things[1]
  local is_seen = not filter
    or filter.controller == "you"
    or filter.attached
    or filter.attacking
    or filter.subtype and is_of_creatures(filter.subtype)
    or (filter.type or ""):find("creature")
  return not is_seen and filter or nil
end

---How many more of some things people have than the game knows of.
---@param scope Scope
---@param things Things
---@param known Object[]
---@return integer
function facts.unseen(scope, things, known)
  local game, filter, zone = scope.game, facts.unreported(things)
  local whose = filter and (zone and things[3] or filter.controller) --[[@as Things]]
  local players = not filter and {} or word.is(whose) and Scope.players(scope, whose) or scope.you.opponents
  return list.sum(players, function(player)
    local noun = describe.filter(word.with(filter, { controller = false }), zone and "card") .. "s"
    local key = zone == "hand" and noun == "cards" and "hand" or zone and noun .. " in the " .. zone or noun
    local told = player.bot and 0
      or key == "hand" and facts.hand_size(game, player)
      or game:fact(player, key, ("How many %s does %s have?"):format(key, player.name))
    return math.max(0, told - #list.filter(known, function(object)
      return object.controller == player
    end))
  end)
end

---Whether a player takes what a card offers. Where boards are known, a person does as a bot would, unasked.
---@param game Game
---@param player Player
---@param question string
---@return boolean
function facts.agrees(game, player, question)
  return (game.boards_known and not player.bot) or game:ask_yes_no(player, question)
end

return facts
