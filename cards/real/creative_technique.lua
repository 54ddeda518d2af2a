card "Creative Technique" {
  keyword "demonstrate",
  effect = { shuffle(), reveal_until({ not_type = "land" }, { to = "exile" }), cast_free(those) },
}
