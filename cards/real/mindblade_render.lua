local memory = require "scripts.memory"

card "Mindblade Render" {
  triggered "rend" {
    on = "hits",
    subject = { subtype = "Warrior" },
    player = "opponent",
    -- Once for each combat damage step, however many are hit.
    when = function(game, this)
      return memory.first_time(game, this, ("%s %d"):format(game.step, game.active.this_turn.combats))
    end,
    text = "When Warriors deal combat damage to opponents, its controller draws a card and loses 1 life.",
    effect = { draw(1), lose_life(1) },
  },
}
