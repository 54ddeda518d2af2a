card "Merseine" {
  cost = "2UU",
  type = "Enchantment - Aura",
  counter = "net",
  text = "It enchants a creature, and starts with three net counters.",
  target = { what = { type = "creature" } },
  resolve = attach(),
  enters_with_counters("net", 3),
  static "net" {
    affects = { attached = true },
    gain = "doesnt-untap",
    text = "While a net counter is left, that creature misses its untap step.",
    when = fits(itself, { counter = "net" }),
  },
  activated "cut" {
    also = "the creature's mana cost",
    by = "host controller",
    pay = function(game, this, player)
      game:pay(player, this.attached_to.mana_value)
    end,
    resolve = remove_counter("net"),
  },
}
