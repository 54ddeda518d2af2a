card "Creative Technique" {
  keyword "demonstrate",
  effect = { shuffle(), reveal_until({ not_type = "land" }, { to = "top" }), exile(those), cast_free(those) },
}
