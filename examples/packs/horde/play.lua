-- How the Horde plays its cards, takes damage and loses.

local say = require "scripts.say"

local NAME = "horde"

---@class Tactics
---@field horde_token? boolean It stands for a token in the Horde's library.

option "horde_delay" { help = "How many rounds the Horde waits before it starts.", default = 3, most = 20 }

---Events with an object reach every method in the game, so their hooks ask whose they are.
---@param player Player?
---@return boolean
local function is_horde(player)
  return player ~= nil and player.rules.play == NAME
end

---@param card Object
---@return boolean?
local function stands_for_a_token(card)
  local tactics = card.script and card.script.tactics
  return tactics and tactics.horde_token
end

---@param game Game
---@param horde Player
local function reveal(game, horde)
  local tokens = 0
  for _, card in ipairs(horde.library) do
    if not stands_for_a_token(card) then
      if card.castable then
        local why = ("It is the first card that is no token, after %s."):format(say.count(tokens, "token"))
        game:cast(card, { pay = "free" }, "reveal", why)
      else
        game:move(card, "graveyard")
      end
      return
    end
    game:create(horde, card)
    game:move(card, "gone", { quiet = true })
    tokens = tokens + 1
  end
end

play_method(NAME) {
  help = "It plays cards off the top until one is not a token, and mills in place of losing life.",

  policy("main", function(game, horde)
    if game.round > horde.rules.horde_delay then
      reveal(game, horde)
    end
    return false
  end),
  instead("draws for turn", prevent()),
  instead("draws", prevent()),
  instead("gains mana", prevent()),

  on("enters", function(game, creature)
    if is_horde(creature.controller) and creature:is("creature") then
      game:modify(creature, { gain = "haste", lasts = "forever", id = NAME })
    end
  end),
  -- With no hand, a card that would go there waits on top of the library.
  instead("moves", function(game, card, event)
    if event.to == "hand" and not card.token and is_horde(card.owner) then
      game:move(card, "library")
      return true
    end
  end),

  -- The damage itself is replaced, so that neither poison nor commander damage adds up.
  instead("damage", function(game, source, event)
    if is_horde(event.player) then
      game:mill(event.player, event.amount)
      if event.object and source:has("lifelink") then
        game:gain_life(source.controller, event.amount)
      end
      return true
    end
  end),
  instead("loses life", function(game, horde, event)
    game:mill(horde, event.amount)
    return true
  end),

  -- A scenario starts with empty libraries, which is no defeat.
  on("state", function(game)
    for _, player in ipairs(game.players) do
      if is_horde(player) and player.library_size > 0 then
        game:remember(player, "had a library", true)
      elseif game:recall(player, "had a library") and #player.creatures == 0 and game.active ~= player then
        game:lose(player)
      end
    end
  end),
}
