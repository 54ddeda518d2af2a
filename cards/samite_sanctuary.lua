card "Samite Sanctuary" {
  cost = "2W",
  type = "Enchantment",
  activated "shelter" {
    cost = "2",
    by = "anyone",
    text = "Any one creature is spared the next 1 damage this turn.",
    target = { what = { type = "creature" }, boon = true },
    resolve = function(game, _, use)
      game:shield(use.target, 1)
    end,
  },
}
