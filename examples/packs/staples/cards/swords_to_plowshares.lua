card "Swords to Plowshares" {
  cost = "W",
  type = "Instant",
  text = "Exile a creature. Whoever controlled it gains its power in life.",
  target = { what = { type = "creature" } },
  hints = { verb = "Exile" },
  resolve = function(game, _, event)
    local controller, power = event.target.controller, event.target.power
    game:exile(event.target)
    game:gain_life(controller, power)
  end,
}
