card "Planar Nexus" {
  static "nexus" { subtypes = "Cave Desert Gate Lair Locus Mine Planet Power-Plant Sphere Tower Town Urza's" },
  activated "mana" { tap = true, adds = "C" },
  activated "filter" { cost = "1", tap = true, adds = any_color },
}
