card "Soul Ransom" {
  cost = "2UB",
  type = "Enchantment - Aura",
  text = "It enchants a creature.",
  target = { what = { type = "creature" } },
  resolve = attach(),
  static "hold" { affects = { attached = true }, control = true, text = "Its controller takes that creature." },
  activated "ransom" {
    costs = { { discard = {}, count = 2 } },
    by = "opponents",
    text = "The Aura is sacrificed, and its controller draws two cards.",
    resolve = function(game, this)
      local captor = this.controller
      game:sacrifice(this)
      game:draw(captor, 2)
    end,
  },
}
