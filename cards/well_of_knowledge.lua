card "Well of Knowledge" {
  cost = "3",
  type = "Artifact",
  activated "drink" {
    cost = "2",
    by = "anyone",
    during = "draw",
    own_turn = true,
    resolve = draw(1, "activator"),
  },
}
