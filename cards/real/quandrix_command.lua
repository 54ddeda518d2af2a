local their_cards = target({ owner = targeted(4) }, { zone = "graveyard", up_to = 3 })

card "Quandrix Command" {
  effect = choose({
    bounce(target { any_type = "creature planeswalker" }),
    counter(target({ any_type = "artifact enchantment" }, { zone = "stack" })),
    add_counter("+1/+1", 2, target { type = "creature" }),
    { single_out(target "player"), move(their_cards, "library"), shuffle(targeted(4)) },
  }, 2),
}
