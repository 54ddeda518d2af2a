card "Frodo, Adventurous Hobbit" {
  keywords = "vigilance",
  keyword("partner with", "Sam, Loyal Attendant"),
  triggered "adventure" {
    on = "attacks",
    provided = at_least(this_turn "life_gained", 3),
    effect = { ring_tempts(), given(both(bears_ring(itself), at_least(temptations, 2)), draw(1)) },
  },
}
