card "Ancient Excavation" {
  effect = { set_x(number_of(cards_in("hand", { other = true }))), draw(X), discard(X) },
  keyword("cycling", "2", { type = "basic land" }),
}
