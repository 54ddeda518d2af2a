local linked = require "scripts.linked"

local INSTANT = { type = "instant" }

---Under Vendetta it is the copies that tap to attack.
---@param this Object
---@return Object[]
local function bodies(_, this)
  return linked.bodies(this)
end

card "Kalamax, the Stormsire" {
  triggered "echo" {
    on = "cast",
    subject = INSTANT,
    player = "you",
    when = is_first_of "instants",
    provided = fits(bodies, { tapped = true }),
    text = "While it is tapped, its controller's first instant of each turn is copied.",
    effect = copy_spell(that_object),
  },
  triggered "growth" {
    on = "copied",
    subject = INSTANT,
    player = "you",
    effect = add_counter("+1/+1", 1, itself),
  },
}
