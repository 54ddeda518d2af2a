card "Land's Edge" {
  cost = "1RR",
  type = "World Enchantment",
  activated "hurl" {
    costs = { { discard = { type = "land" } } },
    by = "anyone",
    text = "2 damage to a player or a planeswalker.",
    target = {
      what = "any",
      noun = "player or planeswalker",
      only = function(_, _, target)
        return target.is_player or (target --[[@as Object]]):is("planeswalker")
      end,
    },
    resolve = damage(2),
  },
}
