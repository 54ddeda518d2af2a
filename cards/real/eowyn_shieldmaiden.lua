local memory = require "scripts.memory"

local KNIGHT = {
  name = "Human Knight",
  type = "Creature - Human Knight",
  pt = "2/2",
  colors = "red",
  keywords = { "trample", "haste" },
}

---@type When
local function has_another_human_come(game, this)
  local herself = memory.is_marked(game, this, "entered") and 1 or 0
  return memory.tally(game, this.controller, "Humans") > herself
end

card "Éowyn, Shieldmaiden" {
  keywords = "first strike",
  on("enters", function(game, this, event)
    if event.cause ~= "scene" then
      memory.mark(game, this, "entered")
    end
  end),
  triggered "muster" {
    on = "begin combat",
    text = "If another Human has joined its side this turn, its combat begins with two Knights, and with a card at six Humans.",
    provided = has_another_human_come,
    effect = {
      create(KNIGHT, 2),
      given(at_least(number_of(each { subtype = "Human", controller = "you" }), 6), draw(1)),
    },
  },
}
