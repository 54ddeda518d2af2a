local TWIDDLE = may(one_of { tap(target {}), untap(targeted()) })

card "Derevi, Empyrial Tactician" {
  keywords = "flying",
  triggered "arrival" { on = "enters", effect = TWIDDLE },
  triggered "hit" { on = "hits", subject = { type = "creature", controller = "you" }, effect = TWIDDLE },
  activated "return" {
    cost = "1GWU",
    from = "command",
    effect = given(is_in(itself, "command"), move(itself, "battlefield")),
  },
}
