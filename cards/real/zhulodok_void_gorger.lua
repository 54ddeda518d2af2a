local HUGE = { color_count = 0, mana_value = { least = 7 } }
local FROM_HAND = event_has("from", "hand")

card "Zhulodok, Void Gorger" {
  keyword("cascade", HUGE, FROM_HAND, "first cascade"),
  keyword("cascade", HUGE, FROM_HAND, "second cascade"),
}
