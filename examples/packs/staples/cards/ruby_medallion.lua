card "Ruby Medallion" {
  cost = "2",
  type = "Artifact",
  replacement "discount" {
    of = "price",
    subject = { color = "red" },
    player = "you",
    text = "Its controller's red spells are {1} cheaper.",
    apply = reduce(1),
  },
}
