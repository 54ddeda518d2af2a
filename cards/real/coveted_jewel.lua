local UNBLOCKED = each { type = "creature", defender = "you", blocked = false }

card "Coveted Jewel" {
  triggered "riches" { on = "enters", effect = draw(3) },
  activated "mana" { tap = true, adds = mana_times(3, any_color) },
  triggered "theft" {
    on = "declare blockers",
    player = "opponent",
    when = fits(UNBLOCKED, {}),
    effect = { draw(3, active_player), gain_control(itself, "forever", active_player), untap(itself) },
  },
}
