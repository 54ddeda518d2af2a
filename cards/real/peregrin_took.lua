card "Peregrin Took" {
  replacement "second breakfast" {
    of = "creates",
    player = "you",
    text = "Whenever its controller gets tokens, a Food comes with them.",
    apply = function(game, _, event)
      if event.amount > 0 then
        game:create(event.player, "Food")
      end
    end,
  },
  activated "feast" { costs = { { sacrifice = { subtype = "Food" }, count = 3 } }, effect = draw(1) },
}
