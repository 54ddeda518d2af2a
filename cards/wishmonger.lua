local choices = require "scripts.choices"

card "Wishmonger" {
  cost = "3W",
  type = "Creature - Unicorn Monger",
  pt = "3/3",
  activated "wish" {
    cost = "2",
    by = "anyone",
    text = "Any one creature has protection for the turn, from a colour that its controller names.",
    target = { what = { type = "creature" }, boon = true },
    resolve = function(game, _, use)
      local color = game:ask_word(use.target.controller, "Protection from which colour?", choices.COLORS)
      game:modify(use.target, { gain = "protection from " .. color })
    end,
  },
}
