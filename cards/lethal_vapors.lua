card "Lethal Vapors" {
  cost = "2BB",
  type = "Enchantment",
  triggered "choke" {
    on = "enters",
    subject = { type = "creature" },
    text = "Every creature that enters is destroyed.",
    resolve = destroy(that_object),
  },
  activated "disperse" {
    by = "anyone",
    text = "Destroy it. Whoever does so loses their next turn.",
    resolve = function(game, this, use)
      game:destroy(this)
      game:skip_turn(use.player)
    end,
  },
}
