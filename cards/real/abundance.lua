local Scope = require "scripts.words.scope"
local worth = require "scripts.judgement.worth"

---The bot digs down to a land while it wants one, and otherwise to a spell.
---@param game Game
---@param this Object
---@param event GameEvent
---@return true?
local function dig_instead(game, this, event)
  local bot, scope = event.player, Scope.new(game, this, event)
  for _ = 1, event.amount do
    local wants_land = bot.rules.mana == "lands"
      and #bot:cards("hand", { type = "land" }) == 0
      and worth.lands_at_hand(game, bot) < worth.ENOUGH_LANDS
    Scope.run(scope, reveal_until(wants_land and { type = "land" } or { not_type = "land" }))
    local found = scope.those[1]
    game:note(("%s finds %s with Abundance."):format(bot.name, found and found.name or "nothing"))
  end
  return true
end

---A play method that casts from the top of the library does its own drawing.
---@param this Object
---@return boolean
local function keeps_a_hand(_, this)
  return this.controller.bot and this.controller.rules.play ~= "top-deck"
end

card "Abundance" {
  replacement "draw step" {
    of = "draws for turn",
    player = "you",
    text = "In place of a draw, its controller may dig down to a land or to a spell.",
    when = keeps_a_hand,
    apply = dig_instead,
  },
  replacement "other draws" { of = "draws", player = "you", when = keeps_a_hand, apply = dig_instead },
}
