local MYR = { name = "Myr", type = "Artifact Creature - Myr", pt = "1/1" }
local idle_myr = each { subtype = "Myr", controller = "you", tapped = false }

card "Myr Battlesphere" {
  triggered "assemble" { on = "enters", effect = create(MYR, 4) },
  triggered "volley" {
    on = "attacks",
    effect = {
      single_out(some(number_of(idle_myr), idle_myr, true)),
      set_x(number_of(those)),
      tap(those),
      pump(X, 0, itself),
      damage(X, victim),
    },
  },
}
