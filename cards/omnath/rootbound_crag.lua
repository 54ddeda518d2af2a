card "Rootbound Crag" {
  type = "Land",
  enters_tapped(
    fits(each { controller = "you" }, { any_of = { { subtype = "Mountain" }, { subtype = "Forest" } } })
  ),
  activated "mana" { tap = true, adds = { "R", "G" } },
}
