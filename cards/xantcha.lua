card "Xantcha, Sleeper Agent" {
  cost = "1BR",
  type = "Legendary Creature - Phyrexian Minion",
  pt = "5/5",
  keywords = { "must-attack", "cant-attack-owner" },
  text = "Its owner picks an opponent, who controls it as it enters.",
  on("entering", function(game, this)
    local host = game:ask_target(this.controller, "Who gets it?", this.controller.opponents) --[[@as Player]]
    game:enter_under(this, host)
  end),
  activated "betray" {
    cost = "3",
    by = "anyone",
    text = "It costs its controller 2 life, and whoever pays draws a card.",
    resolve = function(game, this, use)
      game:lose_life(this.controller, 2)
      game:draw(use.player)
    end,
  },
}
