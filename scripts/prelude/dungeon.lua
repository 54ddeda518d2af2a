-- Venturing into the dungeon (CR 701.49). The bot always takes the Lost Mine of Phandelver, and one way through it.

local Ledger = require "scripts.judgement.ledger"
local Scope = require "scripts.words.scope"
local define = require "scripts.words.define"
local linked = require "scripts.linked"
local word = require "scripts.words.word"

local ROOM, COMPLETED = "dungeon room", "dungeons completed"

---Not a constant, as it is made of words that load after this file.
---@return { name: string, effect: Effect }[]
local function rooms()
  local goblin = { name = "Goblin", type = "Creature - Goblin", pt = "1/1", colors = "red" }
  return {
    { name = "Cave Entrance", effect = scry(1) },
    { name = "Goblin Lair", effect = create(goblin) },
    { name = "Dark Pool", effect = { lose_life(1, each_opponent), gain_life(1) } },
    { name = "Temple of Dumathoin", effect = draw(1) },
  }
end

---Its controller goes on to the next room. After the last, triggers hear that the card "completes a dungeon".
---@type fun(): Effect
venture = define.effect "venture" {
  says = "its controller ventures",
  run = function(scope)
    local game, player, way = scope.game, scope.you, rooms()
    if not player.bot then
      return game:instruct(player.name .. " ventures.")
    end
    local place = (game:recall(player, ROOM) or 0) + 1
    game:remember(player, ROOM, place % #way)
    game:note(("%s ventures into the %s."):format(player.name, way[place].name))
    -- A room is no ability of the card, so it is not kept to a copy's rival.
    Scope.run(word.with(scope, { this = linked.whole(scope.this) }), way[place].effect)
    if place == #way then
      game:remember(player, COMPLETED, true)
      game:does(scope.this, "completes a dungeon")
    end
  end,
  weigh = function(scope)
    Ledger.favor(scope, scope.you, 1)
  end,
}

---Its controller has completed a dungeon.
has_completed_dungeon = define.condition "has_completed_dungeon" {
  is_constant = true,
  says = "its controller has completed a dungeon",
  run = function(scope)
    return scope.game:recall(scope.you, COMPLETED) == true
  end,
}
