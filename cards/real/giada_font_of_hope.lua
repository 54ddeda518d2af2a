-- Angels that enter together do not count each other, so each is marked until it has entered.

local list = require "scripts.list"

local ANGELS = { subtype = "Angel", controller = "you", distinct = true }
local ENTERING = "is entering"

card "Giada, Font of Hope" {
  keywords = { "flying", "vigilance" },
  triggered "blessing" {
    on = "entering",
    subject = ANGELS,
    at_once = true,
    text = "Its side's other Angels enter with a +1/+1 counter for each Angel that is there already.",
    resolve = function(game, this, event)
      local newcomer = event.object --[[@as Object]]
      game:remember(newcomer, ENTERING, true)
      local present = list.filter(game:find(ANGELS), function(angel)
        return angel.age < newcomer.age and not game:recall(angel, ENTERING)
      end)
      local is_there = this.age < newcomer.age and not game:recall(this, ENTERING)
      game:add_counters(newcomer, "+1/+1", is_there and #present or 0)
    end,
  },
  triggered "entered" {
    on = "enters",
    subject = ANGELS,
    at_once = true,
    text = "",
    resolve = function(game, _, event)
      game:remember(event.object --[[@as Object]], ENTERING, nil)
    end,
  },
  activated "mana" { tap = true, adds = "W", only_for = { subtype = "Angel" } },
}
