card "Scion of Calamity" {
  cost = "3GG",
  type = "Creature - Dinosaur",
  pt = "5/5",
  keywords = { "myriad" },
  triggered "wreck" {
    on = "hits",
    text = "A player that it hits in combat has an artifact or enchantment destroyed.",
    target = { what = { any_type = "artifact enchantment" }, that_player = true },
    resolve = destroy(),
  },
}
