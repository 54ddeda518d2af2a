local list = require "scripts.list"
local targeting = require "scripts.targeting"

---The usual pick, but it waits until the game knows of something to enchant.
---@param aim Aim
---@param rule TargetRule
---@return Target[]?
local function pick(aim, rule)
  local knows_of_one = list.any(aim.players, function(player)
    return #aim.among(player) > 0
  end)
  return knows_of_one and targeting.usual_pick(aim, rule) or nil
end

---The game may not know which of a person's permanents is the dearest, and then the table names it.
---@param game Game
---@param this Object
---@return Object?
local function ask_for_host(game, this)
  local person = list.find(this.controller.opponents, function(opponent)
    return not opponent.bot
  end)
  local known = game:find { not_type = "land", controller = "opponent" }
  return person and game:ask_target(person, "Which permanent does it enchant?", known, true) --[[@as Object?]]
end

card "Detention Vortex" {
  cost = "W",
  type = "Enchantment - Aura",
  text = "It enchants any permanent but a land.",
  target = {
    what = { not_type = "land" },
    noun = "nonland permanent",
    gives = { "cant-activate" },
    optional = true,
    pick = pick,
  },
  hints = { verb = "Put it on" },
  resolve = function(game, this, event)
    local host = event.target or not game.boards_known and ask_for_host(game, this)
    if host then
      game:attach(this, host)
    end
  end,
  static "detain" {
    affects = { attached = true },
    gain = { "cant-attack", "cant-block", "cant-activate" },
    text = "What it enchants neither attacks nor blocks, and nobody may activate its abilities.",
  },
  activated "release" { cost = "3", by = "opponents", during = "sorcery", resolve = destroy() },
}
