local LANDS = some(5, each { type = "land", controller = "you", tapped = true }, true)
local NO_LIMIT = 1000

card "Finale of Revelation" {
  effect = {
    given(at_least(X, 10), {
      move(cards_in "graveyard", "library"),
      shuffle(),
      draw(X),
      untap(LANDS),
      meanwhile({ of = "hand size", player = "you", amount = NO_LIMIT }, "forever"),
    }, draw(X)),
    set_aside(itself),
  },
}
