card "Frontier Warmonger" {
  triggered "incite" {
    on = "attacks",
    subject = { type = "creature" },
    player = "opponent",
    effect = gains("menace", that_object),
  },
}
