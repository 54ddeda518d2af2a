local HERO = { subtype = "Hero" }

card "Avengers Tower" {
  activated "mana" { tap = true, adds = "C" },
  activated "hero mana" { tap = true, adds = any_color, only_for = HERO, or_abilities = true },
  activated "assemble" { cost = "4", tap = true, effect = dig(3, { filter = HERO, reveal = true }) },
}
