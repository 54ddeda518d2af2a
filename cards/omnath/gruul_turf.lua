card "Gruul Turf" {
  type = "Land",
  enters_tapped(),
  triggered "return" {
    on = "enters",
    text = "On entering, it sends one of its side's lands back to hand.",
    effect = bounce(some(1, each { type = "land", controller = "you" })),
  },
  activated "mana" { tap = true, adds = "RG" },
}
