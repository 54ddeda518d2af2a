local linked = require "scripts.linked"
local memory = require "scripts.memory"

card "Dionus, Elvish Archdruid" {
  triggered "vigour" {
    on = "taps",
    subject = { subtype = "Elf", controller = "you" },
    text = "In its controller's turn, each of their Elves untaps and gets a +1/+1 counter the first time that it taps.",
    when = function(game, this, event)
      local elf = linked.whole(event.object --[[@as Object]])
      return game.active == this.controller and memory.first_time(game, elf, "untapped by " .. this.age)
    end,
    effect = { untap(that_object), add_counter("+1/+1", 1, that_object) },
  },
}
