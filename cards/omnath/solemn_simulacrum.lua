card "Solemn Simulacrum" {
  cost = "4",
  type = "Artifact Creature - Golem",
  pt = "2/2",
  triggered "fetch" {
    on = "enters",
    text = "On entering, it may fetch a basic land, tapped.",
    effect = may(search({ type = "basic land" }, { to = "battlefield", tapped = true })),
  },
  triggered "draw" {
    on = "dies",
    text = "Its death is worth a card, if its controller wants one.",
    effect = may(draw(1)),
  },
}
