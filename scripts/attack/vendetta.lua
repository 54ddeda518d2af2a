-- Vendetta: each creature card that the bot plays stands aside, and every opponent gets a copy to deal with.
-- The attack ladder and the blocks need no change, since a copy can fight only its rival.

local NAME = "vendetta"
---What an original remembers if it has copies only for as long as it is given myriad.
local WHILE_MYRIAD = "copies while it has myriad"

local WITH_MYRIAD = { type = "creature", keyword = "myriad" }
local ORIGINALS = { inert = true }

---@param player Player
---@return boolean
local function plays_vendetta(player)
  return player.rules.attack == NAME
end

---@param game Game
---@param original Object
local function make_copies(game, original)
  local bot = original.controller
  local silence = not bot.rules.copy_triggers and "cant-trigger" or nil
  local change = { lose = "myriad", gain = silence, lasts = "forever", id = NAME }
  for _, rival in ipairs(bot.opponents) do
    game:modify(game:link(original, rival), change)
  end
  game:set_inert(original, true)
  game:note(function()
    return ("Each opponent faces a copy of %s."):format(original.label)
  end)
end

---@param game Game
---@param original Object
local function make_ordinary(game, original)
  game:remember(original, WHILE_MYRIAD, nil)
  game:move(original.copies, "gone")
  game:set_inert(original, false)
end

---A creature with no copies that is given myriad has copies for as long instead.
---@param game Game
local function follow_myriad(game)
  for _, creature in ipairs(game:find(WITH_MYRIAD)) do
    if not creature.original and plays_vendetta(creature.controller) and creature:gained("myriad") then
      game:remember(creature, WHILE_MYRIAD, true)
      make_copies(game, creature)
    end
  end
  for _, original in ipairs(game:find(ORIGINALS)) do
    if game:recall(original, WHILE_MYRIAD) and not original:gained("myriad") then
      make_ordinary(game, original)
    end
  end
end

attack_method(NAME) {
  help = "Each of its creatures has a copy for every opponent, which fights only that player.",

  -- A creature card that the bot plays is the original. Tokens get no copies.
  on("enters", function(game, card)
    local bot = card.controller
    if not card.token and card:is("creature") and card.owner == bot and plays_vendetta(bot) then
      make_copies(game, card)
    end
  end),

  -- When the last copy leaves, the original leaves the same way.
  on("leaves", function(game, copy, event)
    local original = copy.original
    local vanished = event.to == "gone" and event.cause ~= "correction"
    if original and original.inert and not vanished and #original.copies == 0 then
      game:move(original, event.to, { cause = event.cause })
    end
  end),

  -- Whoever gains control of their own copy gains the original and the other copies instead.
  instead("control", function(game, copy, event)
    local original = copy.original
    if original and copy.rival == event.player then
      game:move(copy, "gone")
      game:gain_control(original, event.player, event.cause --[[@as Duration]])
      if #original.copies == 0 then
        make_ordinary(game, original)
      end
      return true
    end
  end),

  -- A player who leaves the game takes their copies along, as though they were exiled.
  on("loses", function(game, player)
    for _, creature in ipairs(game:find { inert = false }) do
      if creature.rival == player then
        game:exile(creature)
      end
    end
  end),

  -- Copies take the place of myriad's tokens.
  instead("myriad", function(_, creature)
    return plays_vendetta(creature.controller)
  end),
  on("state", follow_myriad),
}

option "copy_triggers" {
  help = "Under Vendetta, a copy's attack and combat damage triggers fire, against its own rival.",
  default = true,
}
