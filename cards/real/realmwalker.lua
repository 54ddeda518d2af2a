local top_is_of_the_type = fits(top_cards(1), { subtype = chosen "type" })

card "Realmwalker" {
  keywords = { "changeling" },
  triggered "type" { on = "entering", at_once = true, effect = choose_word "type" },
  way "from the library" {
    affects = { type = "creature", not_type = "land" },
    from = "library",
    nameless = true,
    allowed = top_is_of_the_type,
  },
}
