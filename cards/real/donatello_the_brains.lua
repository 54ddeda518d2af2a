card "Donatello, the Brains" {
  replacement "mutagen" {
    of = "creates",
    player = "you",
    text = "Whenever its controller gets tokens, a Mutagen comes with them.",
    apply = function(game, this)
      game:create(this.controller, "Mutagen")
    end,
  },
}
