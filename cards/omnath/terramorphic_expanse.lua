card "Terramorphic Expanse" {
  type = "Land",
  activated "fetch" {
    tap = true,
    costs = { { sacrifice = { this = true } } },
    effect = search({ type = "basic land" }, { to = "battlefield", tapped = true }),
  },
}
