local list = require "scripts.list"

local LAND_OF = { white = "Plains", blue = "Island", black = "Swamp", red = "Mountain", green = "Forest" }

---@param color string
---@return Part
local function if_chosen(color)
  return static(color) {
    text = ("It is a %s if %s was chosen."):format(LAND_OF[color], color),
    when = function(game, this)
      return game:recall(this, "chosen color") == color
    end,
    subtypes = LAND_OF[color],
  }
end

card "Multiversal Passage" {
  triggered "land type" { on = "entering", at_once = true, effect = choose_word "color" },
  enters_tapped(2),
  list.map({ "white", "blue", "black", "red", "green" }, if_chosen),
}
