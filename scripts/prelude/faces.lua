-- Words that turn cards over, and that put them onto the battlefield face down.

local Ledger = require "scripts.judgement.ledger"
local Scope = require "scripts.words.scope"
local define = require "scripts.words.define"
local linked = require "scripts.linked"
local list = require "scripts.list"
local worth = require "scripts.judgement.worth"

---What a face-down creature is worth, and about what turning a card to its better face adds.
local FACE_DOWN, BETTER_FACE = 3, 2

---A card does not transform by an ability of the face that it no longer shows (CR 701.27f).
---@param scope Scope
---@param card Object
---@return boolean
local function has_turned_since(scope, card)
  local front = card.front --[[@as Script?]]
  local is_the_fronts = list.any(front and front.parts or {}, function(part)
    return part.slots and part.slots.plan == scope.plan
  end)
  return card == linked.whole(scope.this) and is_the_fronts == card.transformed
end

---Turns double-faced permanents to their other face.
---@type fun(what: Things): Effect
transform = define.effect "transform" {
  says = "transform $1",
  run = function(scope, what)
    scope.game:transform(list.filter(linked.wholes(Scope.affected(scope, what)), function(card)
      return not has_turned_since(scope, card)
    end))
  end,
  weigh = function(scope, what)
    for _, card in ipairs(linked.wholes(Scope.affected(scope, what))) do
      Ledger.favor(
        scope,
        card,
        card.transformed and 0 or BETTER_FACE + card.mana_value + 2 * #(scope.event.paid or {})
      )
    end
  end,
}

---Turns face-down permanents face up, for nothing.
---@type fun(what: Things): Effect
turn_face_up = define.effect "turn_face_up" {
  says = "turn $1 face up",
  run = function(scope, what)
    for _, card in ipairs(linked.wholes(Scope.affected(scope, what))) do
      scope.game:turn_up(card)
    end
  end,
  weigh = function(scope, what)
    for _, card in ipairs(linked.wholes(Scope.affected(scope, what))) do
      local is_own = card.controller == scope.ledger.bot
      Ledger.favor(scope, card, is_own and card.front_toughness == 0 and -FACE_DOWN or BETTER_FACE)
    end
  end,
}

---@class Manifesting
---@field cloak? boolean They have ward 2.
---@field dread? boolean Each is the better of two cards, of which the other goes to the graveyard.
---@field from? "hand" Where they come from, if not from the top of the library.

---A creature card can be turned face up, and the cheaper the sooner.
---@param card Object
---@return number
local function promise(card)
  return card:is("creature") and card.toughness > 0 and 100 - card.mana_value or card:is("land") and 1 or 0
end

---@param scope Scope
---@param player Player
---@param how Manifesting
---@return Object?
local function manifest_one(scope, player, how)
  local game = scope.game
  if not player.bot then
    local verb = how.cloak and "cloaks" or how.dread and "manifests dread with" or "manifests"
    game:instruct(("%s %s a card from their %s."):format(player.name, verb, how.from or "library's top"))
    local face =
      { name = "Face-down card", type = "Creature", pt = "2/2", keywords = how.cloak and "ward=2" or nil }
    return game:add_card(player, face, "battlefield")
  end
  local seen = how.from and player.hand or list.first(player.library, how.dread and 2 or 1)
  local card = list.greatest(seen, promise)[1]
  game:move({ card }, "battlefield", { side = how.cloak and "cloaked" or "manifested" })
  game:move(how.dread and list.without(seen, card) or {}, "graveyard")
  return card
end

---Some players, its controller unless given, put cards onto the battlefield face down (CR 701.40).
---@type fun(count: Number, how?: Manifesting, whom?: Things): Effect
manifest = define.effect "manifest" {
  says = "put cards ($1) onto the battlefield face down",
  run = function(scope, count, how, whom)
    local cards, amount = {}, Scope.count(scope, count)
    for _, player in ipairs(Scope.players(scope, whom)) do
      for _ = 1, player.bot and math.min(amount, player.library_size + #player.hand) or amount do
        cards[#cards + 1] = manifest_one(scope, player, how or {})
      end
    end
    scope.those = cards
  end,
  weigh = function(scope, count, how, whom)
    local is_from_hand = how and how.from
    for _, player in ipairs(Scope.players(scope, whom)) do
      local there = is_from_hand and #player.hand or player.library_size
      local value = player == scope.ledger.bot
          and math.min(Scope.count(scope, count), there) * (FACE_DOWN - (is_from_hand and worth.CARD or 0))
        or Scope.count(scope, count)
      Ledger.favor(scope, player, value)
    end
    scope.those = {}
  end,
}
