local CREATURE = { type = "creature" }

card "Eladamri, Korvecdal" {
  way "from the library" {
    affects = { type = "creature", not_type = "land" },
    from = "library",
    nameless = true,
  },
  activated "summon" {
    cost = "G",
    tap = true,
    costs = { { tap = { type = "creature", other = true }, count = 2 } },
    own_turn = true,
    effect = move(some(1, { cards_in("hand", CREATURE), such(top_cards(1), CREATURE) }), "battlefield"),
  },
}
