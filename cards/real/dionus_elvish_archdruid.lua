local linked = require "scripts.linked"
local memory = require "scripts.memory"

---Under Vendetta the original taps for mana together with its copies.
---@param event GameEvent
---@return Object[]
local function whole_elf(_, _, event)
  return {
    linked.whole(event.object --[[@as Object]]),
  }
end

card "Dionus, Elvish Archdruid" {
  triggered "vigour" {
    on = "taps",
    subject = { subtype = "Elf", controller = "you" },
    text = "In its controller's turn, each of their Elves untaps and gets a +1/+1 counter the first time that it taps.",
    when = function(game, this, event)
      local elf = event.object --[[@as Object]]
      return game.active == this.controller and memory.first_time(game, elf, "untapped by " .. this.age)
    end,
    effect = { untap(whole_elf), add_counter("+1/+1", 1, that_object) },
  },
}
