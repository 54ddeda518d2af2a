local OWN_CREATURES = { type = "creature", controller = "you" }

card "Corporeal Projection" {
  cost = "UR",
  type = "Sorcery",
  text = "One creature on its side has myriad for the turn. Overloaded for {3}{U}{U}{R}{R}, they all do.",
  target = { what = OWN_CREATURES, boon = true, gives = { "myriad" } },
  tactics = { overload = "3UURR" },
  resolve = function(game, this, event)
    local creatures = game:recall(this, "overloaded") and game:find(OWN_CREATURES) or event.target
    game:modify(creatures, { gain = "myriad" })
  end,
}
