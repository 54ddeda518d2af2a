local any_creature = some(1, each { type = "creature", other = true })

card "Cursed Mirror" {
  triggered "reflect" {
    on = "entering",
    at_once = true,
    effect = may(become_copy(any_creature, { gain = "haste", lasts = "end of turn" })),
  },
  activated "mana" { tap = true, adds = "R" },
}
