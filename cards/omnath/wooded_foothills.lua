card "Wooded Foothills" {
  type = "Land",
  activated "fetch" {
    tap = true,
    costs = { { life = 1 }, { sacrifice = { this = true } } },
    effect = search(
      { any_of = { { subtype = "Mountain" }, { subtype = "Forest" } } },
      { to = "battlefield" }
    ),
  },
}
