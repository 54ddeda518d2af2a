card "Thragtusk" {
  cost = "4G",
  type = "Creature - Beast",
  pt = "5/3",
  triggered "life" { on = "enters", effect = gain_life(5) },
  triggered "beast" {
    on = "leaves",
    effect = create { name = "Beast", type = "Creature - Beast", pt = "3/3", colors = "green" },
  },
}
