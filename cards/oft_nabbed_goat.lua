card "Oft-Nabbed Goat" {
  cost = "1B",
  type = "Creature - Goat",
  pt = "0/5",
  counter = "-1/-1",
  activated "nab" {
    cost = "1",
    by = "opponents",
    during = "sorcery",
    text = "Whoever pays draws a card and takes the Goat, which gets a -1/-1 counter.",
    hints = { resizes = true },
    resolve = function(game, this, use)
      -- Taking one's own linked copy gains the original instead.
      local goat = this.rival == use.player and this.original or this
      game:draw(use.player)
      game:gain_control(this, use.player)
      game:add_counters(goat, "-1/-1")
    end,
  },
  triggered "last bleat" {
    on = "dies",
    text = "For each -1/-1 counter that it dies with, its owner draws a card and everyone else loses 1 life.",
    when = fits(itself, { counter = "-1/-1" }),
    resolve = function(game, this)
      local count = this:counters("-1/-1")
      game:draw(this.owner, count)
      game:lose_life(this.owner.opponents, count)
    end,
  },
}
