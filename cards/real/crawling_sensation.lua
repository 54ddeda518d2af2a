local memory = require "scripts.memory"

local INSECT = { name = "Insect", type = "Creature - Insect", pt = "1/1", colors = "green" }
local SPENT = "land in the graveyard"

card "Crawling Sensation" {
  triggered "crawl" { on = "upkeep", effect = may(mill(2)) },
  -- A land that went before it came was the turn's first all the same.
  on("entering", function(game, this)
    if #this.controller:cards("graveyard", { type = "land", came_from = true }) > 0 then
      memory.mark(game, this, SPENT)
    end
  end),
  triggered "hatch" {
    on = "moves",
    subject = { type = "land", owner = "you", token = false },
    text = "The first time in a turn that lands go to its controller's graveyard, they get a 1/1 Insect.",
    when = function(game, this, event)
      return event.to == "graveyard" and memory.first_time(game, this, SPENT)
    end,
    effect = create(INSECT),
  },
}
