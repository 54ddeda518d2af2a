local TOP = top_cards(4)

card "Dihada, Binder of Wills" {
  activated "bless" {
    loyalty = 2,
    effect = change(
      { gain = { "vigilance", "lifelink", "indestructible" } },
      target({ type = "legendary creature" }, { up_to = 1 }),
      "next turn"
    ),
  },
  activated "sift" {
    loyalty = -3,
    effect = {
      reveal(TOP),
      set_x(number_of(TOP)),
      dig(4, { filter = { type = "legendary" }, count = 4, rest = "graveyard", reveal_all = true }),
      create("Treasure", plus(X, times(-1, number_of(those)))),
    },
  },
  activated "bind" {
    loyalty = -11,
    effect = { gain_control(each { not_type = "land" }, "end of turn"), untap(those), gains("haste", those) },
  },
}
