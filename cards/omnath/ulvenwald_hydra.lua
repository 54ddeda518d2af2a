local lands = number_of(each { type = "land", controller = "you" })

card "Ulvenwald Hydra" {
  cost = "4GG",
  type = "Creature - Hydra",
  pt = "*/*",
  keywords = { "reach" },
  static "size" { base_power = lands, base_toughness = lands, text = "It is 1/1 for each land on its side." },
  triggered "fetch" {
    on = "enters",
    text = "On entering, it may fetch any land, tapped.",
    effect = may(search({ type = "land" }, { to = "battlefield", tapped = true })),
  },
}
