-- For cards whose size follows people's graveyards, of which the game holds only a part.

local linked = require "scripts.linked"
local list = require "scripts.list"
local memory = require "scripts.memory"

local graveyards = {}

---A count that a static ability can read, and the parts that keep it true. A static ability may ask nothing, so the
---table is asked as the card enters and before its controller's combat, and the difference is remembered.
---@param what string What is counted. `%s` stands for the name of the card's controller.
---@param known fun(game: Game, player: Player): integer The count by what the game holds, for the card's controller.
---@return fun(game: Game, this: Object): integer count
---@return Part[] asking
function graveyards.count(what, known)
  ---@param game Game
  ---@param this Object
  ---@param event GameEvent
  local function ask_table(game, this, event)
    local player = this.controller
    local has_people = list.any(game.players, function(other)
      return not other.bot
    end)
    if
      has_people
      and not game.boards_known
      and event.player == player
      and memory.first_time(game, player, what)
    then
      local told = game:ask_number(nil, ("How many %s are there?"):format(what:format(player.name)))
      game:remember(player, "unseen " .. what, told - known(game, player))
    end
  end
  ---@param game Game
  ---@param this Object
  ---@return integer
  local function count(game, this)
    local player = linked.whole(this).controller
    return math.max(0, known(game, player) + (game:recall(player, "unseen " .. what) or 0))
  end
  return count, { on("entering", ask_table), on("begin combat", ask_table) }
end

---The same, for the creature cards in all graveyards.
---@return fun(game: Game, this: Object): integer count
---@return Part[] asking
function graveyards.creatures()
  return graveyards.count("creature cards in all graveyards", function(game)
    return list.sum(game.players, function(player)
      return #player:cards("graveyard", { type = "creature" })
    end)
  end)
end

return graveyards
