card "Dream Pillager" {
  keywords = "flying",
  triggered "pillage" {
    on = "hits",
    effect = { set_aside(top_cards(that_much)), allow_play(such(those, { not_type = "land" })) },
  },
}
