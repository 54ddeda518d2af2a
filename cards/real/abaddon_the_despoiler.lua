card "Abaddon the Despoiler" {
  keywords = "trample",
  triggered "mark of chaos" {
    on = "cast",
    subject = { mana_value = { most = this_turn("life_lost", each_opponent) } },
    player = "you",
    when = both(turn_of(you), event_has("from", "hand")),
    effect = cascade(),
  },
}
