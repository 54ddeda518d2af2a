card "Baleful Mastery" {
  way "another price" { cost = "1B", nameless = true },
  effect = {
    given(cast_with "another price", { choose_player(each_opponent, "gift"), draw(1, chosen_player) }),
    exile(target { any_type = "creature planeswalker" }),
  },
}
