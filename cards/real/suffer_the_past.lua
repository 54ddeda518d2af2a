local their_cards = target({ owner = targeted(1) }, { zone = "graveyard", count = X })

card "Suffer the Past" {
  effect = {
    single_out(target "player"),
    exile(their_cards),
    set_x(number_of(those)),
    lose_life(X, targeted(1)),
    gain_life(X),
  },
}
