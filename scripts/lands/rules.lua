-- `mana = lands`: the bot plays by Magic's ordinary rules.

local colors = require "scripts.lands.colors"
local crowds = require "scripts.lands.crowds"
local list = require "scripts.list"

---The lands that it starts with, for as many colours as it can. Those that make no mana stay in the library.
---@param game Game
---@param bot Player
local function take_head_start(game, bot)
  local lands = list.filter(bot:cards("library", { type = "land" }), function(land)
    return #land.mana_kinds > 0
  end)
  local basics = list.filter(lands, function(land)
    return land:is("basic")
  end)
  local count = bot.rules.head_start
  local chosen =
    list.first(colors.best_lands(game, bot, #basics >= count and basics or lands, count, false), count)
  game:move(chosen, "battlefield", { quiet = true })
  game:untap(chosen)
end

value "lands" {
  of = "mana",
  help = "It plays lands by Magic's ordinary rules: seven cards, one draw and one land a turn, and a pool that empties.",
  not_with = { play = "top-deck" },
  on("setup", take_head_start),
  crowds,
}
