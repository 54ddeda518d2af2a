local linked = require "scripts.linked"
local list = require "scripts.list"

card "Ironwill Forger" {
  cost = "3W",
  type = "Creature - Orc Artificer",
  pt = "3/3",
  triggered "lieutenant" {
    on = "begin combat",
    text = "As its controller's combat begins with their commander at their side, one of their creatures that is no legend has myriad for the turn.",
    when = function(game, this)
      return list.any(game:find { commander = true, controller = "you" }, function(commander)
        return linked.whole(commander).owner == this.controller
      end)
    end,
    target = { what = { type = "creature", not_type = "legendary", controller = "you" }, boon = true },
    resolve = gains("myriad"),
  },
}
