card "Genasi Enforcers" {
  cost = "1R",
  type = "Creature - Elemental Shaman",
  pt = "1/3",
  keywords = { "myriad" },
  activated "rally" {
    cost = "1R",
    text = "+1/+0 for the turn to all of its side's Genasi Enforcers.",
    hints = { resizes = true, power = 1 },
    resolve = function(game, _, use)
      local enforcers = game:find { type = "creature", name = "Genasi Enforcers", controller = use.player }
      game:modify(enforcers, { power = 1 })
    end,
  },
}
