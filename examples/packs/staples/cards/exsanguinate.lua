card "Exsanguinate" {
  cost = "XBB",
  type = "Sorcery",
  text = "Drain X life from each opponent.",
  effect = { lose_life(X, each_opponent), gain_life(so_much) },
}
