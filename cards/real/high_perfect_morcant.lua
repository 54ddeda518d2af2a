card "High Perfect Morcant" {
  triggered "blight" {
    on = "enters",
    subject = { any_of = { { this = true }, { subtype = "Elf", controller = "you" } } },
    effect = blight(1, each_opponent),
  },
  activated "proliferate" {
    costs = { { tap = { subtype = "Elf" }, count = 3 } },
    during = "sorcery",
    effect = proliferate(),
  },
}
