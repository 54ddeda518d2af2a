local OURS = target({ type = "creature", controller = "you" }, { nth = 1 })
local THEIRS = target({ type = "creature", controller = "opponent" }, { nth = 2 })

card "Chromeshell Crab" {
  keyword("morph", "4U"),
  triggered "exchange" {
    on = "turns up",
    effect = may { gain_control(OURS, "forever", controller_of(THEIRS)), gain_control(targeted(2)) },
  },
}
