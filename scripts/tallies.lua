-- What each player has done in this turn, for cards that look back on it and may arrive only afterwards.

local memory = require "scripts.memory"

---@type { name: string, on: Moment, only: Filter }[]
local TALLIES = {
  { name = "instants", on = "cast", only = { type = "instant" } },
  { name = "instants and sorceries", on = "cast", only = { any_type = "instant sorcery" } },
  { name = "noncreature spells", on = "cast", only = { not_type = "creature" } },
  { name = "spells with X", on = "cast", only = { has_x = true } },
  { name = "face-down spells", on = "cast", only = { face_down = true } },
  { name = "Humans", on = "enters", only = { subtype = "Human" } },
}

for _, tally in ipairs(TALLIES) do
  on(tally.on, function(game, _, event)
    if event.cause ~= "scene" then
      local dearest = "dearest of " .. tally.name
      memory.add(game, event.player, tally.name, 1)
      memory.add(
        game,
        event.player,
        dearest,
        math.max(0, event.amount - memory.tally(game, event.player, dearest))
      )
    end
  end, tally.only)
end

on("turns up", function(game, permanent)
  memory.mark(game, permanent.original or permanent, "turned up")
end)
