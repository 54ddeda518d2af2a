local word = require "scripts.words.word"

local NONBASIC = { type = "land", not_type = "basic" }
local has_four_lands = at_least(number_of(each { type = "land", controller = current }), 4)

---The table is not asked to count its lands in every round, but only once a target has been reported or an order given.
---@param game Game
---@param this Object
---@return boolean
local function is_worth_asking(game, this)
  local has_target = game:count(word.with(NONBASIC, { controller = "opponent" }), this) > 0
  return has_target or game.boards_known or this.controller.waits
end

card "Tectonic Edge" {
  activated "mana" { tap = true, adds = "C" },
  activated "quake" {
    cost = "1",
    tap = true,
    costs = { { sacrifice = { this = true } } },
    text = "Destroy a nonbasic land. Only if an opponent has four lands.",
    allowed = both(is_worth_asking, for_any(each_opponent, has_four_lands)),
    effect = destroy(target(NONBASIC)),
  },
}
